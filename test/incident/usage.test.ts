import { expect, it } from 'vitest';
import { exposureOf } from '../../src/incident/exposure.js';
import { readUsage } from '../../src/incident-files/read-usage.js';
import { glm } from './support.js';

const HEAD = 'system,provider,model,first_used,last_used,data';

async function checked(...lines) {
  const warnings = [];
  const usage = await readUsage(Buffer.from(lines.join('\n')), 'usage.csv', warnings);
  const records = exposureOf(glm, usage);
  return { records, outcomes: records.map(({ outcome }) => outcome), warnings };
}
const periods = (...all) => checked(HEAD, ...all.map((period) => `S,Cloudflare,GLM-5.3,${period},personal`));

it('lets no ambiguous date clear a record, and names its cell', async () => {
  const { outcomes, warnings } = await periods(
    '10/09/2026,',
    '2026-01-01,01/09/2026',
    'Oct 2026,',
    '0026-01-01,0026-09-01',
  );
  expect(new Set(outcomes)).toEqual(new Set(['cannot_rule_out']));
  expect(warnings[0]).toMatchObject({ code: 'incomplete-usage', line: 2, column: 4 });
});

it('takes the order of day and month from the other rows, but clears only what both orders clear', async () => {
  const { outcomes, records } = await periods('8/30/2026,', '9/1/2026,9/2/2026', '10/1/2026,', '10/11/2026,');
  expect(outcomes).toEqual(['affected', 'affected', 'cannot_rule_out', 'not_affected']);
  expect(records[2].reason).toBe('The first day of use could be 2026-10-01 or 2026-01-10.');
});

it('reads dots as day first, times as UTC, and words for a use that goes on', async () => {
  const { outcomes } = await periods(
    '10.09.2026,',
    '09.09.26,',
    '2026-09-10T01:00+02:00,',
    '2026-01-01,ongoing',
    '2026-01-01,n/a',
  );
  expect(outcomes).toEqual(['not_affected', 'affected', 'affected', 'affected', 'cannot_rule_out']);
});

it('finds columns under other headings, keeps a row with no name, and skips repeated headings', async () => {
  const head = 'Vendor,Model provider,AI model,Application,Start date (UTC),End date,Data sent';
  const { records } = await checked('Register', head, 'Example,Cloudflare,GLM-5.3,,2026-09-01,,PII', head);
  expect(records).toMatchObject([{ system: 'Row 3', outcome: 'affected', data: ['personal'] }]);
});

it('treats a missing column as unknown, and says so', async () => {
  const { outcomes, warnings } = await checked('system,provider,first_used', 'S,Example Cloud,2026-01-01');
  expect(outcomes).toEqual(['cannot_rule_out']);
  expect(warnings[0].message).toContain('`model`, `last_used` or `data`');
});

it.each([
  [['a,b', '1,2'], /No column is headed `Provider` or `Model`/],
  [[HEAD], /no records/],
  [[`${HEAD},Model`, 'S'], /Columns C \(`model`\) and G \(`Model`\) could each be `Model`/],
  [['System,Model,End date,Until', 'S,M,,'], /could each be `Last used`/],
])('refuses %j', (lines, message) => expect(checked(...lines)).rejects.toThrow(message));

it.each([
  ['Notes', 'Falls back to GLM-5.3 at peak', 'cannot_rule_out'],
  ['Notes', 'Trial of glm5.3', 'cannot_rule_out'],
  ['Notes', 'Also some Z.ai model', 'cannot_rule_out'],
  ['Notes', 'Moving to GLM', 'cannot_rule_out'],
  ['', 'GML 5.3', 'cannot_rule_out'],
  ['Fallback model', 'Atlas', 'cannot_rule_out'],
  ['Fallback', '#REF!', 'cannot_rule_out'],
  ['Model 2', 'same as above', 'cannot_rule_out'],
  ['Model (backup)', 'Atlas', 'cannot_rule_out'],
  ['Ersatzmodell', 'Atlas', 'cannot_rule_out'],
  ['Fallback model', 'GPT-4o', 'not_affected'],
  ['Fallback model', 'None', 'not_affected'],
  ['Fallback model', '-', 'not_affected'],
  ['Model owner', 'Jane Lowe', 'not_affected'],
  ['Notes', 'Replaced GLM-4.6 in May; see policy 5.3', 'not_affected'],
])('with Llama 4 as the model, and under %j the text %j, gives %s', async (heading, text, outcome) => {
  const { records } = await checked(`${HEAD},${heading}`, `S,Cloudflare,Llama 4,2026-08-01,,personal,"${text}"`);
  expect(records[0].outcome).toBe(outcome);
  if (outcome !== 'not_affected') expect(records[0].reason).toContain(`Cell G2 says \`${text}\``);
});

it('finds the model under the wrong heading or in the row below, and still clears by the days', async () => {
  const { outcomes } = await checked(
    `${HEAD},Fallback model`,
    'GLM-5.3 pilot,Cloudflare,Llama 4,2026-08-01,,personal',
    'Swapped,GLM-5.3,OpenAI,2026-08-01,,personal',
    'Continued,Cloudflare,Llama 4,2026-08-01,,personal,GPT-4o',
    ',,,,,,GLM-5.3',
    'Later,Cloudflare,Llama 4,2026-10-01,,personal,GLM-5.3',
  );
  expect(outcomes).toEqual(['cannot_rule_out', 'cannot_rule_out', 'cannot_rule_out', 'not_affected']);
});

it('clears nothing in a row that has a comma too many or too few', async () => {
  const { outcomes } = await checked(
    HEAD,
    'S,Cloudflare, Inc.,GLM-5.3,2026-08-01,,personal',
    'S,Cloudflare,Llama 4, Atlas,2026-08-28,,personal',
    'S,Cloudflare,GLM-5.3,2026-10-15,personal',
    'S,Cloudflare,GLM-5.3,unknown,2026-08-01,personal',
    'S,Cloudflare,GLM-5.3,Q1 2026,2026-08-01,personal',
  );
  expect(outcomes).toEqual(['cannot_rule_out', 'cannot_rule_out', 'cannot_rule_out', 'not_affected', 'not_affected']);
});

it("takes the maker and the family of a record's own model for no further model", async () => {
  const { outcomes } = await checked(`${HEAD},Family,Developer`, 'S,Z.ai,GLM-4.6,2026-08-01,,personal,GLM,Zhipu AI');
  expect(outcomes).toEqual(['not_affected']);
});

it('clears by no last day that the status contradicts, and by no year that is decades away', async () => {
  const { outcomes } = await checked(
    `${HEAD},Status`,
    ...['2026-01-01,2026-08-01,,Active', '2026-01-01,2026-08-01,,Retired', '2026-10-01,,,Active', '2062-08-30,,,'].map(
      (rest) => `S,Cloudflare,GLM-5.3,${rest}`,
    ),
  );
  expect(outcomes).toEqual(['cannot_rule_out', 'not_affected', 'not_affected', 'cannot_rule_out']);
});

it.each([
  ['Status', 'Active (renewed)', 'cannot_rule_out'],
  ['Lifecycle_stage', 'Prod', 'cannot_rule_out'],
  ['Status', 'In Nutzung', 'cannot_rule_out'],
  ['Active?', 'Yes', 'cannot_rule_out'],
  ['Notes', 'Auto-renewed; still in use', 'cannot_rule_out'],
  ['Restarted', '2026-08-01', 'cannot_rule_out'],
  ['Status', 'Inactive', 'not_affected'],
  ['Status', 'No longer in production', 'not_affected'],
  ['Active?', 'No', 'not_affected'],
  ['Notes', 'Not renewed', 'not_affected'],
  ['Last reviewed', '2026-09-01', 'not_affected'],
])('with a last day in June, and under %j the text %j, gives %s', async (heading, text, outcome) => {
  const { outcomes } = await checked(`${HEAD},${heading}`, `S,Cloudflare,GLM-5.3,2025-01-01,2026-06-30,,${text}`);
  expect(outcomes).toEqual([outcome]);
});

it.each([
  ['GLM-5.3,2026-10-01,', 'Pilot since 2026-08-15', 'cannot_rule_out'],
  ['GLM-5.3,2026-10-01,', 'Pilot since 2026-09-20', 'not_affected'],
  ['GLM-5.3,,2000-01-01', '', 'cannot_rule_out'],
  ['GLM-5.2,2026-01-01,', 'Upgraded to 5.3 in August', 'cannot_rule_out'],
  ['GLM-5.2,2026-01-01,', 'Auto-upgrades', 'cannot_rule_out'],
  ['GLM-5.2,2026-01-01,', 'Reviewed on 5.3.2026', 'not_affected'],
  ['Llama 4,2026-01-01,', 'Falls back to Atlas', 'cannot_rule_out'],
  ['Llama 4,2026-01-01,', 'and others', 'cannot_rule_out'],
  ['Llama 4,2026-01-01,', 'Mostly this and other models', 'cannot_rule_out'],
  ['Llama 4,2026-01-01,', 'Used by Sales and others', 'not_affected'],
  ['Llama 4,2026-01-01,', 'Fallback: GPT-4o', 'not_affected'],
])('the record %j with the note %j is %s', async (cells, note, outcome) => {
  expect((await checked(`${HEAD},Notes`, `S,Cloudflare,${cells},,${note}`)).outcomes).toEqual([outcome]);
});

it('reads a table under another by its own headings', async () => {
  const { records } = await checked(
    'System,Vendor,Model,Start date,End date',
    'Application,Vendor,Llama 4,2025-01-01,',
    'System,Model,Vendor,End date,Start date',
    'Search,GLM-5.3,Cloudflare,,2026-01-05',
  );
  expect(records.map(({ cell, outcome }) => `${cell} ${outcome}`)).toEqual(['A2 not_affected', 'A4 affected']);
});

it('reads unknown headings by a mapping, and lets no column that it leaves out clear a record', async () => {
  const lines = ['Job,Engine,Spare,Remark', 'A,Llama 4,,', 'B,Llama 4,Atlas,', 'C,Llama 4,,GLM-5.3 at peak'];
  const columns = { A: 'system', B: 'model', C: 'further_model', D: 'ignore' };
  const warnings = [];
  const usage = await readUsage(Buffer.from(lines.join('\n')), 'usage.csv', warnings, {
    sheets: [{ tables: [{ columns }] }],
  });
  expect(exposureOf(glm, usage).map(({ outcome }) => outcome)).toEqual([
    'not_affected',
    'cannot_rule_out',
    'cannot_rule_out',
  ]);
  expect(warnings.at(-1).message).toBe('Column D (`Remark`) is not read. What is written there can only add doubt.');
});
