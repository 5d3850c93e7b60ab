import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { exportAudit, listAudit, listHistory } from '../../../src/workflow/audit/audit-log.js';
import { checkAudit } from '../../../src/workflow/audit/check-audit.js';
import { runAdmin } from '../../support/serve.js';
import { onEachDatabase } from '../../support/workspace.js';
import { office, refused } from '../approval/deciding.js';

/** Changes the database behind the workspace's back. */
const edit = (w, work) => w.workspace.store.write((db) => work(db).execute());
const exported = async (by, input) => Buffer.from((await by.do(exportAudit, input)).bytes).toString();

onEachDatabase('the audit log', (open) => {
  it('is filtered by the description of each entry, in the list and in the export', async () => {
    const w = await open();
    const officer = await w.user('compliance');
    await w.change(({ recordAll }) =>
      recordAll([
        ['decision.made', {}, { action: 'grade' }],
        ['decision.made', {}, { action: 'verify' }],
        ['decision.made', {}, { action: 'waive', until: '2027-03-01' }],
        ['assessment.approved', {}, { decision: 'approved' }],
        ['assessment.approved', {}, { decision: 'approved_with_conditions' }],
        ['assessment.sent', {}, { by_hand: true }],
        ['assessment.sent', {}, {}],
        ['section.marked', {}, { complete: true }],
        ['section.marked', {}, { complete: false }],
        ['answers.saved', {}, { questions: ['a'] }],
        ['answers.saved', {}, { questions: ['a', 'b', 'c'] }],
      ]),
    );
    for (const [event, descriptions] of Object.entries({
      Graded: ['Answer graded'],
      'until 2027': ['Rule waived until 2027-03-01'],
      'with conditions': ['Approved with conditions'],
      'by hand': ['Recorded as sent by hand'],
      'not complete': ['Section marked as not complete'],
      '1 answer saved': ['1 answer saved'],
      '3 answers': ['3 answers saved'],
      'answers.saved': ['1 answer saved', '3 answers saved'],
      'decision made': ['Answer graded', 'Answer verified', 'Rule waived until 2027-03-01'],
      '%': [],
    })) {
      const { items, total } = await officer.do(listAudit, { event });
      const rows = parse(await exported(officer, { event }), { bom: true, columns: true });
      const [listed, inFile] = [items.toReversed(), rows].map((all) => all.map(({ description }) => description));
      expect([listed, inFile, total], event).toEqual([descriptions, descriptions, descriptions.length]);
    }
    expect(await officer.do(listAudit, { event: 'decision made', per_page: 2, page: 2 })).toMatchObject({
      items: [{ description: 'Answer graded' }],
      total: 3,
    });
  });

  it('is told in words, and filtered', async () => {
    const { w, officer, ready, decide } = await office(await open());
    const [assessment] = [await ready(), await ready()];
    w.setTime('2026-12-23T23:59:00Z');
    const { id } = await decide(assessment);
    const words = async (query, input) => (await officer.do(query, input)).items.map(({ description }) => description);
    const decided = [`Report sealed (${id})`, `Approved (revision 1, ${id})`];
    expect(await words(listHistory, { assessment_id: assessment.id })).toEqual([
      ...decided,
      'Review finished (revision 1)',
      'Response submitted (revision 1)',
      'Invitation sent',
      'Assessment started',
    ]);
    expect(await words(listAudit, { person_id: officer.id })).toEqual(decided);
    expect(await words(listAudit, { from: '2026-12-23', to: '2026-12-23' })).toEqual(decided);
    expect(await words(listAudit, { event: 'REVIEW FINISHED' })).toHaveLength(2);
    expect(await words(listAudit, { event: 'answers.saved', vendor_id: assessment.vendorId })).toEqual([
      '4 answers saved',
    ]);
    expect(await words(listAudit, { event: '%' })).toEqual([]);
    expect((await refused(officer.do(listAudit, { from: '2026-12-23', to: '2026-12-22' }))).problems[0].field).toBe(
      'to',
    );
  });

  it('is exported whole, so that anyone can follow the chain', async () => {
    const { w, officer, ready } = await office(await open());
    await ready({ vendor: '=HYPERLINK("x")' });
    await w.change(async ({ record }) => {
      for (let count = 0; count < 2100; count += 1) await record('vendor.changed');
    });
    const entries = (await exported(officer, { format: 'jsonl' }))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    // As the manual describes it.
    const last = entries.reduce((previous, entry) => {
      const hashed = JSON.stringify([previous, ...Object.values(entry).slice(0, 9)]);
      return createHash('sha256').update(hashed).digest('hex');
    }, '0'.repeat(64));
    expect((await officer.do(checkAudit)).head).toEqual({ number: entries.length, hash: last });

    const rows = parse(await exported(officer), { bom: true, columns: true });
    expect(rows.map(({ hash }) => hash)).toEqual(entries.map(({ hash }) => hash));
    expect(rows.find(({ event }) => event === 'assessment.started')).toMatchObject({
      description: 'Assessment started',
      vendor: `'=HYPERLINK("x")`,
    });
  });

  it.each([
    [
      'an entry was changed',
      (db) => db.updateTable('audit').set({ person_id: null, at: 'never' }).where('number', '=', 3),
      'Entry 3 does not match',
    ],
    [
      'an entry was garbled',
      (db) => db.updateTable('audit').set({ detail: '{' }).where('event', '=', 'report.sealed'),
      'does not match',
    ],
    ['an entry was removed', (db) => db.deleteFrom('audit').where('number', '=', 3), 'Entry 3 is missing'],
    [
      'its end was cut off',
      (db) => db.deleteFrom('audit').where('event', '=', 'report.sealed'),
      'no sound entry for the sealing',
    ],
    [
      'a PDF was swapped',
      (db) => db.updateTable('report_files').set({ content: Buffer.from('x') }),
      'not the one that was sealed',
    ],
    [
      'a decision was changed',
      (db) => db.updateTable('reports').set({ expiry: '2099-01-01' }),
      'is not as it was decided',
    ],
  ])('shows that %s', async (_, change, problem) => {
    const { w, officer, ready, decide } = await office(await open());
    await decide(await ready());
    expect(await officer.do(checkAudit)).toMatchObject({ intact: true, reports: 1, problems: [] });
    await edit(w, change);
    expect(await officer.do(checkAudit)).toMatchObject({
      intact: false,
      problems: expect.arrayContaining([expect.stringContaining(problem)]),
    });
  });

  it('is checked by `admin audit`, also against what was kept elsewhere', async () => {
    const { w, ready, decide, saved } = await office(await open());
    const report = await decide(await ready());
    const pdf = await saved(report);
    const audit = (...args) => runAdmin(['audit', ...args], w.place);
    const sound = audit('--report', pdf);
    expect(sound).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/intact: \d+ entries and 1 sealed report/),
    });
    const head = sound.stdout.trim().split('\n').at(-1);
    expect(audit('--head', '12')).toMatchObject({ status: 2, stderr: expect.stringContaining('64 digits') });

    // With the approval and its entries both gone, the log agrees with itself.
    await edit(w, (db) => db.deleteFrom('reports'));
    await edit(w, (db) => db.deleteFrom('audit').where('number', '>', report.audit_head.number));
    expect(audit().status).toBe(0);
    expect(audit('--head', head)).toMatchObject({ status: 1, stdout: expect.stringContaining('cut short') });
    const { status, stdout } = audit('--report', pdf, '--json');
    expect([status, JSON.parse(stdout).problems]).toEqual([1, [expect.stringContaining('no sound entry')]]);
  });
});
