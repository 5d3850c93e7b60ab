import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { storeBank } from '../../../src/workflow/banks/published.js';
import { writeDraftFile } from '../../../src/workflow/drafts/files.js';
import { getBankDraft } from '../../../src/workflow/drafts/list.js';
import { openBankDraft } from '../../../src/workflow/drafts/open.js';
import { startBankDraft } from '../../../src/workflow/drafts/start.js';
import { getDraftEffects, listDraftMoves } from '../../../src/workflow/effects/effects.js';
import { getBankUpload, listMoves } from '../../../src/workflow/publishing/preview.js';
import { uploadBank } from '../../../src/workflow/publishing/uploads.js';
import { awaitReplay, cancelReplay } from '../../../src/workflow/replay/replay.js';
import { filesFor, policyFor, RATINGS, sound } from '../../support/banks.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { editorOf, uploaded } from '../drafts/editing.js';

const QUESTIONS = [{ id: 'mfa' }, { id: 'logs' }];
const POINTS = 'score mfa: yes = 10, no = 0\nscore logs: yes = 10, no = 0\n';
const NO_LOGS = 'knockout no_logs "Keeps no logs"\n  when logs is no\n';
const NO_MFA = 'knockout no_mfa "Has no MFA"\n  when mfa is no\n';

const inner = (version, rules = '') => filesFor(QUESTIONS, POINTS + rules, { id: 'inner', version });
const under = (id, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path.startsWith('..') ? path : `../${id}/${path}`, text]),
  );
/** A bank of nothing but an include. */
function around(id, files, more = {}) {
  const { id: include, version } = files['bank.yaml'];
  const sections = [{ id: 'all', include, version, ...more }];
  return {
    'bank.yaml': { format: 1, id, version: '1', title: id, sections },
    'scoring.rules': `section all weight 1${RATINGS}`,
    ...under(include, files),
  };
}

async function editing(w, bank_id) {
  const analyst = await w.user('analyst');
  const { id: draft_id } = await analyst.do(startBankDraft, { from: 'next_version', bank_id });
  async function write(path, text) {
    const { revision } = await analyst.do(getBankDraft, { draft_id });
    await analyst.do(writeDraftFile, { draft_id, revision, path, text: text.format ? JSON.stringify(text) : text });
  }
  return { analyst, draft_id, write, ...watching(analyst, draft_id) };
}

function watching(user, draft_id) {
  async function effects() {
    for (;;) {
      const output = await user.do(getDraftEffects, { draft_id });
      if (output.finished) return output;
    }
  }
  return { effects, moves: async (cause) => (await user.do(listDraftMoves, { draft_id, cause })).items };
}

const seeder = (w) => (bank, vendor, mfa, logs, more) =>
  w.seed({ bank: sound(bank), vendor, context: {}, answers: { mfa, logs }, ...more });
const brief = ({ assessment, old, new: now }) => [assessment.vendor.name, old?.rating, now?.rating];

onEachDatabase("a draft's effects", (open) => {
  it('counts assessments through includes at any depth, apart from what an older version explains', async () => {
    const w = await open({ mail: false });
    const seed = seeder(w);
    await seed(inner('1'), 'Old, no MFA', 'no', 'yes');
    await seed(around('middle', inner('1')), 'Middle, no MFA', 'no', 'yes');
    await seed(around('outer', around('middle', inner('1'))), 'Outer, no logs', 'yes', 'no');
    await seed(inner('2', NO_MFA), 'New, no logs', 'yes', 'no');
    await seed(inner('2', NO_MFA), 'New, sound', 'yes', 'yes');
    await seed(inner('2', NO_MFA), 'Unanswered', 'yes', 'no', { stage: 'sent' });
    const { analyst, draft_id, write, effects, moves } = await editing(w, 'inner');
    expect(await effects()).toMatchObject({
      replay: { done: 5, total: 5 },
      figures: {
        rating: 0,
        blocked: 0,
        already_different: 2,
        banks: [
          { id: 'inner', assessments: 3, is_includer: false },
          { id: 'middle', assessments: 1, is_includer: true },
          { id: 'outer', assessments: 1, is_includer: true },
        ],
      },
    });

    await write('scoring.rules', `${POINTS}${NO_MFA}${NO_LOGS}verify logs when mfa is yes${RATINGS}`);
    expect(await effects()).toMatchObject({
      revision: 1,
      figures: { rating: 2, blocked: 1, already_different: 2, shifts: [{ from: 'Fair', to: 'Poor', count: 2 }] },
    });
    const moved = await moves();
    expect(moved.map(brief)).toEqual([
      ['New, no logs', 'fair', 'poor'],
      ['New, sound', undefined, undefined],
      ['Outer, no logs', 'fair', 'poor'],
    ]);
    expect(moved[1].reasons).toEqual([expect.stringMatching(/^New blocker: .* key answer/)]);
    expect(moved[2].reasons[0]).toBe('The new knock-out “Keeps no logs” is confirmed, limiting to Poor.');
    expect((await moves('older_version')).map(brief)).toEqual([
      ['Middle, no MFA', 'fair', 'poor'],
      ['Old, no MFA', 'fair', 'poor'],
    ]);
    // The released routes compare each assessment's own version with the upload.
    expect((await analyst.do(getBankUpload, { upload_id: draft_id })).replay).toEqual({
      done: 5,
      total: 5,
      finished: true,
    });
    expect((await analyst.do(listMoves, { upload_id: draft_id })).total).toBe(5);

    await write('scoring.rules', 'score lgos: yes = 10');
    expect(await effects()).toMatchObject({ revision: 2, has_errors: true, figures: null });
  });

  it('follows what another server changes, and a file that arrives late', LONG, async () => {
    const w = await open({ mail: false });
    const other = await open({ mail: false, place: w.place });
    const sha256 = 'a'.repeat(64);
    const first = await seeder(w)(inner('1'), 'A', 'yes', { value: 'yes', evidence: [{ name: 'logs.pdf', sha256 }] });
    const { draft_id, write, effects, moves } = await editing(w, 'inner');
    await write('scoring.rules', `${POINTS}knockout unproven "Unproven"\n  when logs has no evidence${RATINGS}`);
    const figures = async (ask = effects) => {
      const { figures, replay } = await ask();
      return [figures.rating, replay.total];
    };
    expect(await figures()).toEqual([1, 1]);

    const second = await seeder(other)(inner('1'), 'B', 'yes', 'yes');
    expect(await figures()).toEqual([2, 2]);
    const file = { assessment_id: first.id, sha256, size: 1, scanned: 0 };
    await other.change(({ db, now }) =>
      db
        .insertInto('evidence')
        .values({ ...file, created_at: now })
        .execute(),
    );
    expect((await moves()).map(brief)).toEqual([['B', 'good', 'poor']]);
    await other.change(({ db }) => db.deleteFrom('assessments').where('id', '=', second.id).execute());
    expect(await figures()).toEqual([0, 1]);
    expect(await figures(watching(await other.user('admin'), draft_id).effects)).toEqual([0, 1]);
  });

  it('promises what a move brings, where that is to our policy on the bank around the draft', async () => {
    const w = await open({ mail: false });
    const outer = sound(around('outer', inner('1')));
    await w.change((work) => storeBank(work, sound(inner('1'))));
    const { id } = await w.seed({ bank: outer, vendor: 'A', context: {}, answers: { mfa: 'yes', logs: 'no' } });
    await w.change((work) => storeBank(work, policyFor(outer, 'adjust score logs weight 3')));
    const admin = await w.user('admin');
    const draft = await uploaded(admin, {
      'bank.yaml': policyFor(sound(inner('1'))).files['bank.yaml'],
      'scoring.rules': 'adjust score logs: no = 5',
    });
    // Without the outer policy's weight, it would go from 50 to 75.
    const [move] = await watching(admin, draft.draft_id).moves();
    expect(move).toMatchObject({ old: { score: 25 }, new: { score: 62.5, rating: 'fair' } });
    expect(move.reasons).toEqual(['logs (About logs?) was 0 of 10 at weight 3, and is now 5 of 10 at weight 3.']);

    await draft.publish();
    const { json } = await (await w.user('analyst')).api('POST', `/assessments/${id}/move`, {});
    expect(json.assessment.result).toMatchObject(move.new);
  });

  it('carries a policy within a policy, and their assessments, to a new edition', LONG, async () => {
    const w = await open({ mail: false });
    const [admin, analyst] = [await w.user('admin'), await w.user('analyst')];
    async function release(version, rules, more) {
      const files = filesFor(QUESTIONS, POINTS + rules, { id: 'security-baseline', version, ...more });
      const outer = around('vendor-standard', files);
      const banks = [files, { ...outer, 'bank.yaml': { ...outer['bank.yaml'], version, ...more } }];
      for (const each of banks) await w.change((work) => storeBank(work, sound(each)));
    }
    const policyOn = async (bank_id) => editorOf(admin, (await admin.do(openBankDraft, { bank_id })).id);
    await release('8', '');
    const first = await policyOn('security-baseline');
    await first.replace('scoring.rules', /$/, 'adjust score mfa weight 3\n');
    await first.publish();
    const { id } = await w.seed({ bank: 'our-vendor-standard', context: {}, answers: { mfa: 'yes', logs: 'no' } });

    await release('9', NO_LOGS, { replaces: ['8'] });
    const promised = { old: { rating: 'good', score: 75 }, new: { rating: 'poor', score: 75 } };
    for (const bank of ['security-baseline', 'vendor-standard']) {
      const following = await policyOn(bank);
      expect(await watching(admin, following.draft_id).moves(), bank).toMatchObject([promised]);
      await following.publish();
    }
    const { json } = await analyst.api('POST', `/assessments/${id}/move`, {});
    expect(json.assessment.result).toMatchObject(promised.new);
  });

  it('names the weight behind a cap that reads a score', async () => {
    const w = await open({ mail: false });
    const cap = 'cap weak at poor "Weak" when section main scores below 45';
    await seeder(w)(inner('1', cap), 'A', 'yes', 'no');
    const { write, moves } = await editing(w, 'inner');
    await write('scoring.rules', `${POINTS.replace('logs:', 'logs weight 1.3:')}${cap}${RATINGS}`);
    expect((await moves())[0].reasons).toEqual([
      'The cap “Weak” was clear, and is now confirmed, limiting to Poor.',
      'logs (About logs?) was 0 of 10 at weight 1, and is now 0 of 10 at weight 1.3.',
    ]);
  });

  it('ends a replay that an edit or an error has made needless, and starts afresh after it', async () => {
    const w = await open({ mail: false });
    await seeder(w)(inner('1'), 'A', 'yes', 'no');
    const start = (rules) => awaitReplay(w.workspace.store, 'draft', sound(inner('2', rules)));
    const ratings = ({ replay }) => replay.assessments.map(({ outcomes }) => outcomes.draft.rating);
    const first = await start(NO_LOGS);
    const second = await start('');
    expect([first, second].map(({ replay }) => replay.isCancelled)).toEqual([true, false]);
    expect([first, second].map(ratings)).toEqual([['poor'], ['fair']]);

    await seeder(w)(inner('1'), 'B', 'yes', 'yes');
    const underWay = second.replay.catchUp();
    cancelReplay(w.workspace.store, 'draft');
    await underWay;
    expect(second.replay.progress).toEqual({ done: 1, total: 2 });
    expect(ratings(second)).toEqual(['fair']);
    expect(ratings(await start('')).sort()).toEqual(['fair', 'good']);
  });

  it('says when a bank around the draft would break', LONG, async () => {
    const w = await open({ mail: false });
    await seeder(w)(inner('1'), 'Direct', 'yes', 'yes');
    await seeder(w)(around('outer', inner('1'), { leave_out: ['logs'] }), 'Through', 'yes', 'yes');
    const { write, effects, moves } = await editing(w, 'inner');
    const without = filesFor([{ id: 'mfa' }], 'score mfa: yes = 10, no = 0', { id: 'inner' });
    for (const [path, text] of Object.entries(without)) await write(path, text);
    const problem = expect.stringContaining('`outer` would have an error. `inner` has no question `logs`.');
    expect((await effects()).figures).toMatchObject({ rating: 0, unscorable: 1, problems: [problem] });
    expect(await moves()).toMatchObject([{ assessment: { vendor: { name: 'Through' } }, reasons: [problem] }]);
  });

  it('finds rules that never fire and questions that earn nothing, and counts questions and minutes', async () => {
    const w = await open({ mail: false });
    await seeder(w)(inner('1'), 'A', 'yes', 'yes');
    const { write, effects } = await editing(w, 'inner');
    const questions = [
      ...QUESTIONS,
      { id: 'story', type: 'text', show_if: 'logs is yes', evidence: 'The policy.' },
      { id: 'useless', ask_when: 'buyer.big is yes' },
    ];
    const rules = `${POINTS}score useless: yes = 0, no = 0\nknockout never "Never"\n  when mfa is yes and mfa is no`;
    const files = filesFor(questions, rules, { id: 'inner', context: [{ id: 'big' }] });
    for (const [path, text] of Object.entries(files)) await write(path, text);
    const { warnings, earn_nothing, tiers } = await effects();
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'never-fires' }));
    expect(earn_nothing.map(({ id }) => id)).toEqual(['story', 'useless']);
    expect(tiers).toEqual([
      {
        tier: null,
        published: { questions: { least: 2, most: 2 }, minutes: { least: 2, most: 2 } },
        draft: { questions: { least: 2, most: 4 }, minutes: { least: 2, most: 8 } },
        is_sample: false,
      },
    ]);
  });

  it('tries a policy on the assessments of its base and of the banks around that, tier by tier', LONG, async () => {
    const w = await open({ mail: false });
    await w.seed({ bank: 'vendor-standard', example: 'critical-ai-service' });
    await w.seed({ example: 'shared-gpu-provider' });
    const admin = await w.user('admin');
    const base = { id: 'base', include: 'ai-inference-isolation', version: '2.0.0', as_base: true };
    const own = {
      id: 'ours',
      title: 'Ours',
      questions: [{ id: 'escrow', type: 'yes_no', text: 'Is there an escrow?' }],
    };
    const files = Object.entries({
      'bank.yaml': JSON.stringify({ format: 1, id: 'policy', version: '1', title: 'Policy', sections: [base, own] }),
      'scoring.rules': 'knockout no_escrow "No escrow"\n  when escrow is no',
    }).map(([name, text]) => ({ name, content: strToU8(text) }));
    const { id, diagnostics } = await admin.do(uploadBank, { files });
    expect(id, JSON.stringify(diagnostics)).not.toBeNull();

    const { figures, tiers } = await watching(admin, id).effects();
    expect(figures).toMatchObject({
      banks: [
        { id: 'ai-inference-isolation', assessments: 1 },
        { id: 'vendor-standard', assessments: 1 },
      ],
      unscorable: 0,
    });
    expect(figures.rating).toBeGreaterThan(0);
    expect(tiers.map(({ tier, published, draft }) => [tier, draft.questions.most - published.questions.most])).toEqual([
      ['Critical', 1],
      ['Significant', 1],
      ['Limited', 1],
    ]);
  });
});
