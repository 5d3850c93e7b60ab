import { expect, it } from 'vitest';
import { inviteColleague } from '../../../src/workflow/answering/colleagues.js';
import { updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { getBoard, listAssessments } from '../../../src/workflow/sending/board.js';
import { cancelAssessment, changeDeadline } from '../../../src/workflow/sending/deadline-and-cancel.js';
import {
  addInvitation,
  endInvitation,
  makeLink,
  markSent,
  remindNow,
  replaceInvitation,
} from '../../../src/workflow/sending/invitations.js';
import { getOverview } from '../../../src/workflow/sending/overview.js';
import { reminders } from '../../../src/workflow/sending/reminders.js';
import { onEachDatabase } from '../../support/workspace.js';
import { invited, savedIn, seedSmall } from '../answering/sitting.js';
import { buying, opened, problemsOf } from './buying.js';

const kindsOf = (mails) => mails.map(({ subject }) => subject.split(':')[0].replace(/.* asks$/, 'Invitation'));

async function firstInvitation(user, assessment_id) {
  const [invitation] = (await user.do(getOverview, { assessment_id })).invitations;
  return { assessment_id, invitation_id: invitation.id };
}

onEachDatabase('chasing an assessment', (open) => {
  it('sends each reminder once, even from two servers', async () => {
    const { w, start } = await buying(open);
    // Two connections to SQLite cannot wait for each other on one thread.
    const other = w.database === 'postgres' ? await open({ place: w.place }) : w;
    await start({ deadline: '2027-01-15' });
    const arrivals = [];
    for (const day of ['07', '08', '08', '09', '13', '15', '16', '17', '22', '31']) {
      for (const server of [w, other]) server.setTime(`2027-01-${day}T08:00:00Z`);
      await Promise.all([w, other].map(({ workspace }) => reminders.run(workspace)));
      await Promise.all([w.mails(), other.mails()]);
      const mails = [...w.smtp.mails.splice(0), ...other.smtp.mails.splice(0)];
      arrivals.push(...kindsOf(mails).map((kind) => `${day} ${kind}`));
    }
    expect(arrivals).toEqual(['07 Invitation', '08 Reminder', '13 Reminder', '16 Overdue', '22 Overdue']);
  });

  it('makes one reminder of those that were missed, and none for what needs no answer', async () => {
    const { w, pat, start } = await buying(open);
    const late = await start({ deadline: '2026-12-24' });
    const cancelled = await start({ deadline: '2026-12-24' });
    await w.seed({ deadline: '2026-12-24' });
    await w.mails();
    await pat.do(cancelAssessment, { assessment_id: cancelled.id, reason: 'Not needed.' });
    await w.tick();
    expect(kindsOf(w.smtp.mails.splice(0))).toEqual(['Invitation', 'Invitation', 'Invitation', 'Withdrawn']);
    w.setTime('2027-01-20T08:00:00Z');
    await w.tick();
    await w.tick();
    const [reminder, ...others] = w.smtp.mails.splice(0);
    expect([reminder.recipients, others]).toEqual([['c1@vendor.example'], []]);
    expect((await opened(w, reminder.link)).status).toBe(303);

    await pat.do(changeDeadline, { assessment_id: late.id, deadline: '2027-01-25' });
    await w.tick();
    expect((await pat.do(getOverview, { assessment_id: late.id })).next_reminder).toBe('2027-01-23');
    w.setTime('2027-01-23T08:00:00Z');
    await w.tick();
    expect(kindsOf(w.smtp.mails)).toEqual(['New deadline', 'Reminder']);
  });

  it('revives an expired link with a new deadline', async () => {
    const { w, pat, start } = await buying(open);
    const { id } = await start({ deadline: '2026-12-24' });
    const [{ link }] = await w.mails();
    w.setTime('2027-06-01T08:00:00Z');
    expect((await opened(w, link)).status).toBe(404);
    expect(await problemsOf(pat.do(remindNow, await firstInvitation(pat, id)))).toEqual([
      expect.stringContaining('has expired'),
    ]);
    expect(await problemsOf(pat.do(changeDeadline, { assessment_id: id, deadline: '2027-05-31' }))).toHaveLength(1);
    expect((await pat.do(changeDeadline, { assessment_id: id, deadline: '2027-06-10' })).overdue).toBe(false);
    expect((await opened(w, link)).status).toBe(303);
  });

  it('ends every link and session of a replaced contact, and keeps their answers', async () => {
    const { w, pat } = await buying(open);
    const vera = await invited(w);
    await vera.save({ caching: { value: 'no' } });
    const passedOn = await vera.visitor.do(inviteColleague, {
      assessment_id: vera.id,
      name: 'Cole',
      email: 'cole@vendor.example',
    });
    const target = await firstInvitation(pat, vera.id);
    expect(await problemsOf(pat.do(endInvitation, target))).toEqual([expect.stringContaining('Nobody would be left')]);
    await pat.do(replaceInvitation, { ...target, name: 'Nia', email: 'nia@vendor.example' });

    const fresh = (await w.mails()).find(({ recipients }) => recipients[0] === 'nia@vendor.example');
    const statuses = [vera.visitor.link, passedOn.link, fresh.link].map(async (link) => (await opened(w, link)).status);
    expect([...(await Promise.all(statuses)), (await vera.page()).status]).toEqual([404, 404, 303, 401]);
    expect(await savedIn(w, vera.id)).toEqual({ caching: { value: 'no' } });
    expect(
      await problemsOf(pat.do(addInvitation, { assessment_id: vera.id, name: 'N', email: 'NIA@vendor.example' })),
    ).toEqual(['email: Nia already has a link.']);
  });

  it('cancels without telling the vendor why', async () => {
    const { w, pat } = await buying(open);
    const vera = await invited(w);
    await w.mails();
    const cancel = () => pat.do(cancelAssessment, { assessment_id: vera.id, reason: 'Too dear' });
    await cancel();
    const [, withdrawn] = await w.mails();
    const { text } = await vera.page();
    expect([withdrawn.text, text].map((each) => [/withdrawn/i.test(each), each.includes('Too dear')])).toEqual([
      [true, false],
      [true, false],
    ]);
    expect(await problemsOf(cancel())).toEqual([expect.stringContaining('is cancelled')]);
  });

  it.each(['is not set up', 'is down'])(
    'tells the sender when the mail server %s, and the link works',
    async (trouble) => {
      const { w, pat, start } = await buying(open, { mail: trouble === 'is down' });
      await w.smtp?.close();
      const { id } = await start();
      await w.tick();
      expect((await pat.get(`/assessments/${id}`)).text).toMatch(
        /(No mail went out|has not gone out yet).* The link works/,
      );
      const unreached = async () => (await pat.do(getOverview, { assessment_id: id })).waiting_on.unreached;
      expect(await unreached()).toBe(true);
      const { link } = await pat.do(makeLink, await firstInvitation(pat, id));
      expect([(await opened(w, link)).status, await unreached()]).toEqual([303, false]);
    },
  );

  it("does not count a mail scanner's visit as opened", async () => {
    const { w, pat, start } = await buying(open);
    await start();
    const [{ link }] = await w.mails();
    const stages = async () => (await pat.do(getBoard)).columns.flatMap(({ stage, count }) => (count > 0 ? stage : []));
    await w.nobody().get(link);
    expect(await stages()).toEqual(['sent']);
    await opened(w, link);
    expect(await stages()).toEqual(['opened']);
  });

  it('has each assessment at one stage, in order and in pages', async () => {
    const { w, pat } = await buying(open);
    const wanted = [
      ['draft', '2026-12-01'],
      ['sent', null],
      ['sent', '2026-12-21'],
      ['opened', '2027-01-02'],
      ['in_progress', '2027-01-03'],
      ['returned', '2027-01-01'],
      ['returned', '2026-12-20'],
      ['sent', '2026-12-02'],
      ['in_progress', '2026-12-10'],
      ['submitted', '2026-12-01'],
      ['reviewed', '2026-12-01'],
      ['cancelled', '2026-12-01'],
    ];
    for (const [index, [status, deadline]] of wanted.entries()) {
      const stage = { draft: 'draft', submitted: 'submitted', reviewed: 'submitted' }[status] ?? 'sent';
      const seeded = await seedSmall(w, { vendor: `${index}%`, stage, by: index === 8 ? pat : undefined });
      await w.change((work) => updateAssessment(work, seeded, { status, deadline }));
    }
    const numbers = (items) => items.map(({ vendor }) => Number.parseInt(vendor.name, 10));
    const { columns } = await pat.do(getBoard);
    expect(Object.fromEntries(columns.map(({ stage, items }) => [stage, numbers(items)]))).toEqual({
      not_sent: [0],
      sent: [2, 1],
      opened: [3],
      in_progress: [5, 4],
      overdue: [7, 8, 6],
      submitted: [10, 9],
    });
    expect(columns.map(({ items }) => items[0].waiting_on.party)).toEqual([
      'procurement',
      'vendor',
      'vendor',
      'vendor',
      'vendor',
      'compliance',
    ]);
    const list = async (input) => pat.do(listAssessments, input).then(({ items, total }) => [numbers(items), total]);
    expect(await list({ stage: 'overdue', per_page: 2, page: 2 })).toEqual([[6], 3]);
    expect(await list({ per_page: 3 })).toEqual([[11, 10, 9], 12]);
    expect([await list({ q: '1%' }), await list({ mine: true })]).toEqual([
      [[11, 1], 2],
      [[8], 1],
    ]);

    await pat.do(markSent, { assessment_id: columns[0].items[0].id });
    expect(await list({ stage: 'overdue' })).toEqual([[0, 7, 8, 6], 4]);
  });

  it('shows the same progress on the board, the overview and in the result when a question is out of scope', async () => {
    const { w, pat } = await buying(open);
    const vera = await invited(w);
    await vera.save({ caching: { value: 'no' }, retention: { value: '0' } });
    const shown = async (stage) =>
      [(await pat.get(`/board?stage=${stage}`)).text, (await pat.get(`/assessments/${vera.id}`)).text].map(
        (text) => /\d+ of \d+/.exec(text)[0],
      );
    expect(await shown('in_progress')).toEqual(['2 of 8', '2 of 8']);
    await vera.submit();
    expect(await shown('submitted')).toEqual(['2 of 8', '2 of 8']);
    expect((await pat.api('GET', `/assessments/${vera.id}/overview`)).json.result.progress).toMatchObject({
      answered: 2,
      asked: 8,
    });
  });
});
