import { expect, it } from 'vitest';
import { formOf, writeAdvisory } from '../../../src/workflow/incidents/advisory-form.js';
import { getAdvisory, listAdvisories, listRevisions } from '../../../src/workflow/incidents/exposure.js';
import { publishShippedAdvisories, uploadAdvisory } from '../../../src/workflow/incidents/save-advisory.js';
import { saveCase } from '../../../src/workflow/incidents/save-case.js';
import { onEachDatabase } from '../../support/workspace.js';
import { CDN_ROW, declaring, GLM, GLM_ROW, inBrief, listed, vendorWith } from './support.js';

const TYPED = {
  title: 'Edge caches mixed up responses',
  provider: 'Example Edge | edge.example',
  window: { from: '1 October 2026', to: 'Open' },
  sources: 'Its notice https://edge.example/notice',
};

onEachDatabase('advisories', (open) => {
  it('adds one from the form, and checks every service against it', async () => {
    const w = await open();
    const analyst = await w.user('analyst');
    await vendorWith(w, 'Alder', declaring([], [{ ...CDN_ROW, provider: 'Example Edge Inc' }]));
    await vendorWith(w, 'Birch', declaring([], [{ ...CDN_ROW, provider: 'Example Edge', purpose: 'storage' }]));
    const of = { advisory_id: (await analyst.do(writeAdvisory, { ...TYPED, purposes: ['cdn'] })).id };
    expect(await analyst.do(getAdvisory, of)).toMatchObject({
      id: 'edge-caches-mixed-up-responses',
      provider: { name: 'Example Edge', spellings: ['edge.example'] },
      window: { from: '2026-10-01', to: 'open' },
      sources: [{ title: 'Its notice', url: 'https://edge.example/notice' }],
    });
    expect(inBrief(await listed(w, 'hits', of))).toEqual(['affected fourth_party Alder > Example Edge Inc']);
    // While the incident goes on, no list of suppliers is late enough to clear a service.
    expect(inBrief(await listed(w, 'other_purpose', of))).toEqual([
      'cannot_rule_out other_purpose Birch > Example Edge',
    ]);
    expect((await analyst.do(listAdvisories)).items.map(({ counts }) => counts.affected)).toEqual([1, 0]);
    expect((await analyst.do(writeAdvisory, TYPED)).id).toBe('edge-caches-mixed-up-responses-2');
  });

  it('shows what a revision changed and whose outcome it moved, and tells the owner', async () => {
    const w = await open();
    const analyst = await w.user('analyst');
    const owner = await w.user('compliance');
    await vendorWith(w, 'Alder', declaring([{ ...GLM_ROW, since: '2026-09-15' }]));
    await owner.do(saveCase, { ...GLM, owner_id: owner.id });
    const typed = { ...GLM, ...formOf(await analyst.do(getAdvisory, GLM)), revision: 2 };
    await expect(analyst.do(writeAdvisory, typed)).rejects.toThrow('says the same as revision 1');

    await analyst.do(writeAdvisory, { ...typed, window: { from: '2026-08-27', to: '2026-09-20' } });
    expect((await analyst.do(listRevisions, GLM)).items[0]).toMatchObject({
      by: analyst.name,
      changes: [{ subject: 'Window', removed: ['2026-08-27 to 2026-09-09'], added: ['2026-08-27 to 2026-09-20'] }],
      moved: [{ system: 'Chat API (Alder)', old: 'not_affected', new: 'affected' }],
    });
    expect((await w.mails()).filter(({ text }) => text.includes('now at revision 2'))).toHaveLength(1);
    await expect(owner.do(writeAdvisory, { ...typed, title: 'From an old tab' })).rejects.toThrow(
      'already at revision 2',
    );
    await w.system.do(publishShippedAdvisories);
    expect((await analyst.do(getAdvisory, GLM)).window.to).toBe('2026-09-20');
  });

  it('refuses a fault at its input, or at its line of a file', async () => {
    const w = await open();
    const problemsOf = (operation, input) => w.system.do(operation, input).catch(({ problems }) => problems);
    expect(await problemsOf(writeAdvisory, { ...TYPED, window: { from: '03/04/2026', to: 'open' } })).toMatchObject([
      { field: 'window.from', message: expect.stringContaining('could mean') },
    ]);
    const yaml = (to) =>
      `id: leak\nformat: "1"\ntitle: A leak\nprovider: { name: Edge }\nwindow: { from: 2026-10-01, to: ${to} }\nsources: [{ title: A mail }]\n`;
    const file = (to) => ({ file: { name: 'leak.yaml', content: Buffer.from(yaml(to)) } });
    expect(await problemsOf(uploadAdvisory, file('2026-09-01'))).toMatchObject([
      { field: 'file', message: expect.stringMatching(/^leak.yaml:5:\d+: The window ends before it starts/) },
    ]);
    expect(await w.system.do(uploadAdvisory, file('unknown'))).toEqual({ id: 'leak', revision: 1 });
  });
});
