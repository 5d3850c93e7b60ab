import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formOf, writeAdvisory } from '../../../src/workflow/incidents/advisory-form.js';
import { explainName, withdrawName } from '../../../src/workflow/incidents/explain-name.js';
import { getAdvisory } from '../../../src/workflow/incidents/exposure.js';
import { listNames } from '../../../src/workflow/incidents/list-names.js';
import { downloadMemo } from '../../../src/workflow/incidents/memo.js';
import { importVendors } from '../../../src/workflow/vendors/import/import-vendors.js';
import { changeService } from '../../../src/workflow/vendors/services.js';
import { folderWith } from '../../support/files.js';
import { pdfPages } from '../../support/pdf.js';
import { describeWith } from '../../support/programs.js';
import { CONTEXT } from '../../support/seed.js';
import { LONG } from '../../support/tiers.js';
import { onEachDatabase } from '../../support/workspace.js';
import { declaring, GLM, GLM_ROW, inBrief, listed, serviceWith, submit, vendorWith } from './support.js';

const HOST = { provider: 'AWS', purpose: 'hosting', location: 'Ireland', since: '2024-01-01' };
const LLAMA = { ...GLM_ROW, provider: 'AWS', model: 'Llama 4' };
const servicesIn = async (w, list) => (await listed(w, list)).map(({ service }) => service.name).sort();

async function revise(analyst, revision, models) {
  const typed = formOf(await analyst.do(getAdvisory, GLM));
  await analyst.do(writeAdvisory, { ...GLM, ...typed, revision, models });
}

onEachDatabase('only a known fact clears a service', (open) => {
  it('does not exclude a vendor that admits to AI and lists only a host, until it lists its models', async () => {
    const w = await open();
    const { id, serviceId } = await vendorWith(w, 'Alder', { ...declaring([], [HOST]), ai_processing: 'yes' });
    await w.system.do(changeService, { service_id: serviceId, models: [{ model: 'Llama 4' }] });
    expect(await listed(w, 'unknown')).toMatchObject([
      { outcome: 'cannot_rule_out', reason: expect.stringContaining('give no full list of the models') },
    ]);
    await submit(w, id, { ai_processing: 'no' });
    expect(await listed(w, 'excluded')).toEqual([]);
    await submit(w, id, { ai_processing: 'yes', ai_models: [LLAMA] });
    expect(inBrief(await listed(w, 'excluded'))).toEqual(['not_affected none Alder']);
  });

  it('names an imported vendor with no service as not checked', async () => {
    const w = await open();
    const pat = await w.user('procurement');
    await pat.do(importVendors, {
      file: { name: 'ours.csv', content: Buffer.from('Vendor,Service\nCloudflare,\nQuay,Mail\n') },
    });
    expect((await pat.api('GET', '/unchecked-vendors')).json.items).toMatchObject([{ name: 'Cloudflare' }]);
    for (const path of ['/incidents', `/incidents/${GLM.advisory_id}`]) {
      expect((await pat.get(path)).text).toContain('Not checked: 1 vendor with no service');
    }
  });

  describeWith('pdftotext', 'a register of bare names', () => {
    it('gives no all-clear, and singles out the provider', LONG, async () => {
      const w = await open();
      const [pat, compliance] = [await w.user('procurement'), await w.user('compliance')];
      const content = Buffer.from('Vendor\nAlder Ltd\n"Cloudflare, Inc."\n');
      await pat.do(importVendors, { file: { name: 'ours.csv', content } });
      const warning = 'Cloudflare, Inc. may be the provider in this incident';
      expect((await pat.get(`/incidents/${GLM.advisory_id}`)).text).toContain(warning);
      const { bytes } = await compliance.do(downloadMemo, GLM);
      const pages = pdfPages(join(folderWith({ 'memo.pdf': bytes }), 'memo.pdf'));
      const [first, ...rest] = pages.map((page) => page.replace(/\s+/g, ' '));
      for (const words of ['2 vendors not checked', warning]) expect(first).toContain(words);
      for (const words of ['No open exposure', 'Alder']) expect(first).not.toContain(words);
      expect(rest.join(' ')).toContain('Cloudflare, Inc.; Alder Ltd');
    });
  });

  it('takes a doubtful row as settled when a later list explains it, and not when the list drops it', async () => {
    const w = await open();
    const { id } = await vendorWith(w, 'Alder', declaring([{ ...LLAMA, provider: 'Birch Ltd', model: '#REF!' }]));
    await submit(w, id, { ai_models: [LLAMA] });
    expect(inBrief(await listed(w, 'unknown'))).toEqual(['cannot_rule_out unknown Alder > Birch Ltd']);
    await submit(w, id, { ai_models: [{ ...LLAMA, provider: 'Birch Ltd' }] });
    expect(inBrief(await listed(w, 'excluded'))).toEqual(['not_affected none Alder']);

    await vendorWith(w, 'Cedar', declaring([], [{ ...HOST, provider: 'Cloudflare' }]), {
      context: { ...CONTEXT, uses_ai: 'yes' },
    });
    expect(await listed(w, 'other_purpose')).toMatchObject([
      { outcome: 'cannot_rule_out', reason: expect.stringContaining('Hosting may include running a model.') },
    ]);
  });

  it('does not exclude a vendor that says it runs the model itself, where its host or the id points to the provider', async () => {
    const w = await open();
    const own = (provider, model) => [{ ...GLM_ROW, provider, model }];
    const atCloudflare = [{ ...HOST, provider: 'Cloudflare' }];
    const context = { ...CONTEXT, uses_ai: 'yes' };
    await vendorWith(w, 'Alder', declaring(own('Alder', 'GLM-5.3'), atCloudflare), { context });
    await vendorWith(w, 'Birch', declaring(own('Birch', 'Llama 4'), atCloudflare), { context });
    await vendorWith(w, 'Cedar', declaring(own('Cedar', '@cf/zai-org/glm-5.3'), [HOST]), { context });
    await vendorWith(w, 'Elm', declaring(own('Elm', 'GLM-5.3'), [HOST]), { context });
    expect(inBrief(await listed(w, 'other_purpose'))).toEqual([
      'cannot_rule_out other_purpose Alder > Cloudflare',
      'not_affected other_purpose Birch > Cloudflare',
    ]);
    expect(inBrief(await listed(w))).toEqual(['cannot_rule_out possible_route Cedar']);
    expect(inBrief(await listed(w, 'excluded'))).toEqual(['not_affected none Elm']);
  });

  it("takes a subprocessor's models from the other table only if they leave out no day of the incident", async () => {
    const w = await open();
    const running = (provider) => [{ ...HOST, provider, purpose: 'inference' }];
    const llama = (provider, since, until) => ({ ...LLAMA, provider, since, ...(until && { until }) });
    const lists = {
      Alder: [llama('Cloudflare', '2026-09-05')],
      Birch: [llama('Cloudflare', '2025-01-01', '2026-08-28')],
      Cedar: [llama('Cloudflare', '2026-08-29'), llama('Cloudflare', '2025-01-01', '2026-08-28')],
    };
    for (const [name, models] of Object.entries(lists))
      await vendorWith(w, name, declaring(models, running('Cloudflare')));
    await vendorWith(w, 'Elm', declaring([llama('AWS', '2025-01-01')], running('Amazon Web Services, Inc.')));
    const vendorsIn = async (list) => (await listed(w, list)).map(({ vendor }) => vendor.name);
    expect(await vendorsIn('hits')).toEqual(['Alder', 'Birch']);
    expect(await vendorsIn('excluded')).toEqual(['Cedar', 'Elm']);
  });

  it("imports a service's fallback model with its first", async () => {
    const w = await open();
    const head = 'Vendor,Service,First used,Provider,Model,Fallback model';
    const rows = ['Alder,Chat,2026-01-05,Cloudflare,Llama 4,GLM-5.3', 'Birch,Chat,2026-01-05,Cloudflare,Llama 4,none'];
    const file = { name: 'vendors.csv', content: Buffer.from([head, ...rows].join('\n')) };
    await w.system.do(importVendors, { file });
    expect(inBrief(await listed(w))).toEqual(['affected fourth_party Alder > Cloudflare']);
    expect(inBrief(await listed(w, 'excluded'))).toEqual(['not_affected none Birch']);
  });

  it('imports a model that only a note names', async () => {
    const w = await open();
    const notes = {
      Alder: 'Moved to GLM 5.3 in August.',
      Birch: 'Falls back to Atlas',
      Cedar: 'Llama 4 since 2026. PO 7',
    };
    const rows = Object.entries(notes).map(([vendor, note]) => `${vendor},Chat,2026-01-05,Cloudflare,Llama 4,${note}`);
    const content = Buffer.from(['Vendor,Service,First used,Provider,Model,Notes', ...rows].join('\n'));
    await w.system.do(importVendors, { file: { name: 'vendors.csv', content } });
    expect(inBrief(await listed(w))).toEqual([
      'affected fourth_party Alder > Cloudflare',
      'cannot_rule_out fourth_party Birch > Cloudflare',
    ]);
    expect(inBrief(await listed(w, 'excluded'))).toEqual(['not_affected none Cedar']);
  });

  it("goes by a service's purpose, and by our own models only if they account for the whole incident", async () => {
    const w = await open();
    const { vendorId } = await serviceWith(w, 'Cloudflare', { name: 'CDN', purpose: 'cdn' });
    const buyer = await w.user('procurement');
    const services = {
      'CDN with a model': { purpose: 'cdn', models: [{ model: 'Atlas' }] },
      'Not recorded': {},
      Hosting: { purpose: 'hosting' },
      'A blank model': { models: [{ model: 'Llama 4' }, { provider: 'Cloudflare' }] },
      'A gap': {
        models: [
          { model: 'Llama 4', last_used: '2026-08-30' },
          { model: 'Gemma 3', first_used: '2026-09-01' },
        ],
      },
      'No gap': {
        models: [
          { model: 'Llama 4', last_used: '2026-08-31' },
          { model: 'Gemma 3', first_used: '2026-09-01' },
        ],
      },
    };
    for (const [name, more] of Object.entries(services)) {
      const added = await buyer.api('POST', `/vendors/${vendorId}/services`, {
        name,
        first_used: '2026-01-05',
        ...more,
      });
      expect(added.json.purpose).toBe(more.purpose ?? null);
    }
    expect(await servicesIn(w, 'hits')).toEqual(['A blank model', 'A gap', 'CDN with a model', 'Not recorded']);
    expect((await listed(w, 'other_purpose')).map(({ service, outcome }) => [service.name, outcome])).toEqual([
      ['Hosting', 'cannot_rule_out'],
      ['CDN', 'not_affected'],
    ]);
    expect(await servicesIn(w, 'excluded')).toEqual(['No gap']);
  });

  it('lets an analyst explain a name and withdraw that, and lets it lapse when the advisory gains a model', async () => {
    const w = await open();
    const analyst = await w.user('analyst');
    const { vendorId } = await vendorWith(w, 'Alder', declaring([{ ...GLM_ROW, model: 'Atlas, Llama 4' }]));
    const outcome = async () => [...(await listed(w)), ...(await listed(w, 'excluded'))][0].outcome;
    const explain = (name, means, user = analyst) =>
      user.do(explainName, {
        ...GLM,
        kind: 'model',
        name,
        vendor_ids: [vendorId],
        means,
        reason: 'Its mail of 20 December.',
      });
    expect(await outcome()).toBe('cannot_rule_out');
    expect((await analyst.do(listNames, GLM)).items).toMatchObject([{ kind: 'model', name: 'Atlas', services: [{}] }]);

    for (const name of ['same as above', 'Z.ai', 'glm 5.3', 'Atlas, Birch']) {
      await expect(explain(name, 'other')).rejects.toThrow('names no one model');
    }
    await expect(explain('Atlas', 'Birch')).rejects.toThrow('Choose `GLM-5.3` or `other`');
    await expect(explain('Atlas', 'other', await w.user('procurement'))).rejects.toThrow();

    const { id } = await explain('Atlas', 'GLM-5.3');
    expect(await outcome()).toBe('affected');
    await expect(explain('ATLAS', 'other')).rejects.toThrow('explained already');
    expect((await analyst.api('DELETE', `/incidents/${GLM.advisory_id}/names/${id}`)).status).toBe(200);
    await expect(analyst.do(withdrawName, { ...GLM, name_id: id })).rejects.toThrow();
    expect(await outcome()).toBe('cannot_rule_out');
    await explain('Atlas', 'other');
    expect(await outcome()).toBe('not_affected');
    const audit = await w.db.selectFrom('audit').selectAll().where('person_id', '=', analyst.id).execute();
    expect(
      JSON.stringify(audit)
        .match(/advisory_name\.\w+/g)
        .sort(),
    ).toEqual(['advisory_name.explained', 'advisory_name.explained', 'advisory_name.withdrawn']);

    await revise(analyst, 2, 'GLM-5.3, GLM-5.2');
    expect(await outcome()).toBe('cannot_rule_out');
    expect((await analyst.do(listNames, GLM)).explained.filter(({ withdrawn_at }) => !withdrawn_at)).toMatchObject([
      { by: analyst.name, has_lapsed: true },
    ]);
    await explain('Atlas', 'other');
    expect(await outcome()).toBe('not_affected');
  });

  it("clears no vendor by what was said of another's name", async () => {
    const w = await open();
    const analyst = await w.user('analyst');
    const atlas = { models: [{ provider: 'Cloudflare', model: 'Atlas' }] };
    const explain = ({ vendorId }, means) =>
      analyst.do(explainName, {
        ...GLM,
        kind: 'model',
        name: 'Atlas',
        vendor_ids: [vendorId],
        means,
        reason: 'Asked.',
      });
    const birch = await serviceWith(w, 'Birch', atlas);
    await explain(await serviceWith(w, 'Alder', atlas), 'other');
    await serviceWith(w, 'Cedar', atlas);
    await explain(birch, 'GLM-5.3');
    expect(inBrief(await listed(w, 'excluded'))).toEqual(['not_affected none Alder']);
    expect(inBrief(await listed(w))).toEqual([
      'affected fourth_party Birch > Cloudflare',
      'cannot_rule_out fourth_party Cedar > Cloudflare',
    ]);
    expect((await analyst.do(listNames, GLM)).items).toMatchObject([{ services: [{ vendor: { name: 'Cedar' } }] }]);
    await expect(explain({ vendorId: birch.serviceId }, 'other')).rejects.toThrow('no longer exists');
  });

  it('imports what a vendor is used for, and guesses no purpose', async () => {
    const w = await open();
    const run = (...rows) => {
      const content = Buffer.from(['Vendor,Service,Vendor used for', ...rows].join('\n'));
      return w.system.do(importVendors, { file: { name: 'vendors.csv', content } });
    };
    await run('Cloudflare,Edge,CDN', 'Cloudflare,R2,');
    expect(await servicesIn(w, 'hits')).toEqual(['R2']);
    await run('Cloudflare,R2,CDN and AI', 'Cloudflare,R2,CDN');
    expect(await servicesIn(w, 'hits')).toEqual(['R2']);
    await expect(run('Cloudflare,Edge,inference')).rejects.toThrow('is already `cdn`');
    await run('Cloudflare,R2,Storage or backup');
    expect(await servicesIn(w, 'other_purpose')).toEqual(['Edge', 'R2']);
  });

  it("takes an advisory's models that are typed on one line for several", async () => {
    const w = await open();
    const analyst = await w.user('analyst');
    await serviceWith(w, 'Alder', { models: [{ provider: 'Cloudflare', model: 'Llama 4' }] });
    for (const [index, line] of ['GLM-5.2, Llama 4, GLM-5.3', 'GLM-5.2 | glm52, Llama 4, GLM-5.3'].entries()) {
      await revise(analyst, index + 2, line);
      expect((await analyst.do(getAdvisory, GLM)).models.map(({ name }) => name)).toEqual([
        'GLM-5.2',
        'Llama 4',
        'GLM-5.3',
      ]);
      expect(inBrief(await listed(w))).toEqual(['affected fourth_party Alder > Cloudflare']);
    }
  });
});
