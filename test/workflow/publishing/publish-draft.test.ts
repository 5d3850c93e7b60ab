import { expect, it } from 'vitest';
import { getAssessment } from '../../../src/workflow/assessments/summary.js';
import { latestBank } from '../../../src/workflow/banks/published.js';
import { listOutdatedBanks } from '../../../src/workflow/drafts/editions.js';
import { catchUpDraft } from '../../../src/workflow/drafts/overtaken.js';
import { markDraftReady } from '../../../src/workflow/drafts/ready.js';
import { undoDraftEdit } from '../../../src/workflow/drafts/undo.js';
import { listDraftChanges } from '../../../src/workflow/publishing/changes.js';
import { previewPublishing } from '../../../src/workflow/publishing/preview-publishing.js';
import { publishDraft } from '../../../src/workflow/publishing/publish.js';
import { publishBank } from '../../../src/workflow/publishing/uploads.js';
import { getTiers, setTiers } from '../../../src/workflow/sending/settings.js';
import { sound } from '../../support/banks.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { editorOf, nextVersionOf, RATINGS, smallBank, uploaded } from '../drafts/editing.js';

const RULES = 'scoring.rules';

const AROUND = `section in weight 1\n${RATINGS}`;

const around = (id, inner, rules = AROUND, more = '') => ({
  'bank.yaml': `format: 1\nid: ${id}\nversion: "7"\ntitle: Bank ${id}\nsections:\n  - { id: in, include: ${inner}, version: "${inner === 'own' ? '1.0.0' : 7}"${more} }\n`,
  [RULES]: rules,
});

onEachDatabase('publishing a draft', (open) => {
  async function published() {
    const w = await open({ mail: false });
    const admin = await w.user('admin');
    await (await uploaded(admin, smallBank())).publish();
    return { w, admin, latest: (id) => latestBank(w.db, id) };
  }

  it('says who changed what, tells the admin, and publishes only the revision that they saw', async () => {
    const { w, admin, latest } = await published();
    const analyst = await w.user('analyst');
    const ann = await nextVersionOf(analyst, 'own');
    const bob = editorOf(admin, ann.draft_id);
    await expect(bob.publish()).rejects.toThrow('Nothing differs from version 1.0.0');
    await ann.replace(RULES, 'weight 2', 'weight 3');
    await bob.replace(RULES, '\n\n', '\nknockout no_logs "No logs"\n  when logs is never\n');
    await ann.replace(RULES, 'never = 0', 'never = 1');
    const changes = (await bob.do(listDraftChanges)).items;
    expect(changes.map(({ text, before, after, by }) => [text, before, after, ...by])).toEqual([
      ['Changed the weight of “Do you require MFA?”', '2', '3', analyst.name],
      [
        'Changed the points of “How long are logs kept?”',
        'A year: 10; Not at all: 0',
        'A year: 10; Not at all: 1',
        analyst.name,
      ],
      [
        'Added the knock-out “No logs”',
        undefined,
        expect.stringMatching(/How long are logs kept.*Not at all/),
        admin.name,
      ],
    ]);

    const isTold = async () => (await admin.get('/vendors')).text.includes('is ready to be published');
    await ann.do(markDraftReady, { revision: 3 });
    await expect(ann.publish()).rejects.toMatchObject({ kind: 'forbidden' });
    expect(await isTold()).toBe(true);
    const { revision, seen } = await bob.do(previewPublishing);
    await ann.replace(RULES, 'weight 3', 'weight 4');
    expect(await isTold()).toBe(false);
    await expect(bob.do(publishDraft, { revision, seen })).rejects.toThrow('changed after you looked');
    await expect(admin.do(publishBank, { upload_id: ann.draft_id })).rejects.toThrow('has been edited');
    await expect(bob.publish({ version: '1.0.0' })).rejects.toThrow('a published version never changes');
    await bob.publish();
    expect(await latest('own')).toMatchObject({ version: '1.1.0', replaces: ['1.0.0'] });
  });

  it('names earlier versions under `replaces` only while their answers mean the same', async () => {
    const { admin, latest } = await published();
    const reworded = await nextVersionOf(admin, 'own');
    await reworded.replace('bank.yaml', 'require MFA', 'enforce MFA');
    await expect(reworded.publish()).rejects.toThrow('Say whether earlier answers still mean the same');
    await reworded.publish({ replaces: true });
    expect(await latest('own')).toMatchObject({ version: '1.0.1', replaces: ['1.0.0'] });

    const retyped = await nextVersionOf(admin, 'own');
    await retyped.replace('bank.yaml', 'type: yes_no', 'type: text');
    await retyped.replace(RULES, /score mfa.*\n/, '');
    await expect(retyped.publish({ replaces: true })).rejects.toThrow('Changed the type of');
    await retyped.publish();
    expect(await latest('own')).toMatchObject({ version: '2.0.0', replaces: [] });
  });

  it('does not let the second of two drafts undo the first', async () => {
    const { admin, latest } = await published();
    const [first, second, third] = [
      await nextVersionOf(admin, 'own'),
      await nextVersionOf(admin, 'own'),
      await nextVersionOf(admin, 'own'),
    ];
    await first.replace(RULES, 'weight 2', 'weight 3');
    await second.replace(RULES, 'never = 0', 'never = 1');
    await third.replace(RULES, 'weight 2', 'weight 9');
    await first.publish();
    await expect(second.publish()).rejects.toThrow('Version 1.1.0 was published after this draft began');
    expect((await second.do(listDraftChanges)).items.map(({ text }) => text)).toEqual([
      expect.stringContaining('How long are logs kept?'),
    ]);
    await second.do(catchUpDraft);
    await second.do(undoDraftEdit);
    expect((await second.read()).files[RULES]).toContain(
      'weight 3: yes = 10, no = 0\nscore logs: year = 10, never = 0',
    );
    await second.replace(RULES, 'never = 0', 'never = 2');
    await second.publish();

    await expect(third.do(catchUpDraft)).rejects.toThrow(/Saved: score mfa weight 3.*Yours: score mfa weight 9/);
    expect((await third.do(previewPublishing)).overtaken.differences).toEqual([
      { text: expect.stringMatching(/^Changed the weight of .*Do you require MFA/), before: '3', after: '9' },
    ]);
    await third.do(catchUpDraft, { keep: 'mine' });
    await third.publish();
    const { version, replaces, files } = await latest('own');
    expect([version, replaces]).toEqual(['1.3.0', ['1.0.0', '1.1.0', '1.2.0']]);
    expect(files[RULES]).toContain('weight 9: yes = 10, no = 0\nscore logs: year = 10, never = 2');
  });

  it('brings along the banks that include it, and says which one cannot come', LONG, async () => {
    const { w, admin, latest } = await published();
    const strict = around('strict', 'own', `adjust score logs weight 5\n${AROUND}`);
    for (const files of [around('middle', 'own'), around('outer', 'middle'), strict])
      await (await uploaded(admin, files)).publish();
    await admin.do(setTiers, { tiers: [{ name: 'All', bank: 'outer', reassess_months: 12 }] });
    const scoreOf = async ({ id }) => (await admin.do(getAssessment, { assessment_id: id })).result.score;
    const seed = () => w.seed({ bank: 'outer', context: {}, answers: { mfa: 'yes', logs: 'never' } });
    const earlier = await seed();

    const draft = await nextVersionOf(admin, 'own');
    await draft.replace(RULES, /score logs.*\n/, '');
    expect((await draft.do(previewPublishing)).plan).toMatchObject({
      includers: [
        { id: 'middle', version: '8' },
        { id: 'outer', version: '8' },
      ],
      tiers_using: ['All'],
      cautions: [
        {
          text: expect.stringContaining('“Bank strict” would have errors'),
          details: [expect.stringContaining('logs')],
        },
      ],
    });
    await draft.publish({ version: '2027-a' });
    expect([await scoreOf(earlier), await scoreOf(await seed())]).toEqual([66.6, 100]);
    expect([(await latest('outer')).replaces, (await latest('strict')).version]).toEqual([['7'], '7']);
    expect((await admin.do(listOutdatedBanks)).items).toMatchObject([
      { id: 'strict', included: [{ version: '1.0.0', latest: '2027-a' }] },
    ]);
  });

  it('gives a policy the tiers of its base, and offers a draft that follows a new edition of that', LONG, async () => {
    const w = await open({ mail: false });
    const admin = await w.user('admin');
    const release = (files) => w.seed({ bank: sound(files), context: {}, stage: 'draft' });
    await release(smallBank());
    await admin.do(setTiers, { tiers: [{ name: 'All', bank: 'own', reassess_months: 12 }] });
    const policy = await uploaded(admin, around('policy', 'own', 'adjust score logs weight 5\n', ', as_base: true'));
    expect((await policy.do(listDraftChanges)).items.map(({ text }) => text)).toEqual([
      'Changed the title of the bank',
      'Changed the weight of “How long are logs kept?”',
    ]);
    expect((await policy.publish()).moved_tiers).toEqual(['All']);
    expect((await admin.do(getTiers)).tiers[0].bank).toBe('policy');

    const edition = smallBank();
    await release({
      'bank.yaml': edition['bank.yaml'].replace('1.0.0', '2.0.0'),
      [RULES]: edition[RULES].replace('weight 2', 'weight 4'),
    });
    expect((await admin.get('/vendors')).text).toContain('“Bank policy” rests on a bank that has a new edition');
    expect((await admin.get('/banks')).text).toContain('Start a draft that follows');
    const following = await nextVersionOf(admin, 'policy');
    expect((await following.do(listDraftChanges)).items).toMatchObject([
      { before: '1.0.0', after: '2.0.0', by: [] },
      { before: '2', after: '4', by: [] },
    ]);
    await following.publish();
    expect([...(await latestBank(w.db, 'policy')).scorings.values()].map(({ weight }) => weight)).toEqual([400, 500]);
    expect((await admin.do(listOutdatedBanks)).items).toEqual([]);
  });

  it('says that scoring is only proposed, and which tier would stop working', LONG, async () => {
    const admin = await (await open({ mail: false })).user('admin');
    const files = smallBank();
    const context = 'context:\n  - { id: abroad, type: yes_no, text: Abroad? }\n';
    await (await uploaded(admin, { ...files, 'bank.yaml': files['bank.yaml'] + context })).publish();
    const tiers = [
      { name: 'Far', when: 'buyer.abroad is yes', bank: 'own', reassess_months: 12 },
      { name: 'Near', reassess_months: 12 },
    ];
    await admin.do(setTiers, { tiers });
    const draft = await nextVersionOf(admin, 'own');
    await draft.replace('bank.yaml', context, '');
    await draft.replace(RULES, 'score mfa', 'proposed score mfa');
    expect((await draft.do(previewPublishing)).plan.cautions.map(({ text }) => text)).toEqual([
      expect.stringContaining('The scoring of 1 question is only a proposal'),
      expect.stringContaining('the tier “Far” would stop working'),
    ]);
    await draft.replace('bank.yaml', 'sections:', 'respondent: buyer\nsections:');
    await expect(draft.publish()).rejects.toThrow('Give “Far” another bank first');
  });
});
