import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { download, violations } from '../support/browser.js';
import { folderWith, vendorvet } from '../support/files.js';
import { describeWith } from '../support/programs.js';
import { CONTEXT } from '../support/seed.js';
import { serve } from '../support/serve.js';
import { useSite } from '../support/site.js';
import { startSmtp } from '../support/smtp.js';
import { newPlace, onEachDatabase } from '../support/workspace.js';
import { goTo, press, saved, submitAnswers, textOf, tick, unfold } from './steps.js';

const PROOF = { name: 'Prüfbericht.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7 proof') };
const ANSWERS = { model_hosting: 'upstream', shared_session_memory: 'no', cache_scope: 'all_tenants' };

const choose = (page, id) => page.locator(`#q-${id} input[value="${ANSWERS[id]}"]`).check();

function scoredOnFiles() {
  const { banks } = JSON.parse(vendorvet(['banks', '--json']).stdout);
  const { id: bank, version } = banks.find(({ id }) => id === 'ai-inference-isolation');
  const folder = folderWith({ 'r.json': { bank, version, vendor: 'V', answers: ANSWERS }, 'c.json': CONTEXT });
  return JSON.parse(
    vendorvet(['score', bank, join(folder, 'r.json'), '--context', join(folder, 'c.json'), '--json']).stdout,
  );
}

describeWith('chromium', 'a new workspace', () => {
  const open = useSite();

  onEachDatabase('from the first start to a score', (_open, database) => {
    it('sends a questionnaire, takes it in two sittings, and scores it as the command line does', async () => {
      const smtp = await startSmtp();
      onTestFinished(smtp.close);
      const server = await serve(await newPlace(database), { env: { SMTP_URL: smtp.url } });

      const staff = await open(server, /http\S+\/setup\/\S+/.exec(server.output.stdout)[0]);
      await staff.getByLabel('Organisation').fill('Example Buyer plc');
      await staff.getByLabel('Your name').fill('Pat Buyer');
      await staff.getByLabel('Email address').fill('pat@buyer.example');
      for (const field of await staff.locator('[type=password]').all()) await field.fill('lantern otter gravel plum');
      await press(staff, 'Create the workspace');

      await staff.goto('/vendors/new');
      await staff.getByLabel("Vendor's name").fill('Lumen & <Söhne>');
      await staff.getByLabel('Service').fill('Chat API');
      await staff.getByLabel("Contact's name").fill('Vera Contact');
      await staff.getByLabel("Contact's email address").fill('vera@vendor.example');
      await press(staff, 'Add the vendor');
      await goTo(staff, 'Assess Chat API');
      for (const [id, value] of Object.entries(CONTEXT))
        await staff.locator(`[name="context.${id}"][value="${value}"]`).check();
      await press(staff, 'Continue');
      await unfold(staff, 'Choose another bank');
      await goTo(staff, 'AI inference isolation');
      await press(staff, 'Send');

      await vi.waitUntil(() => smtp.mails.length > 0, { timeout: 90_000 });
      const [{ link, recipients, text }] = smtp.mails;
      expect(recipients).toEqual(['vera@vendor.example']);
      expect(text).toContain('Example Buyer plc');

      const laptop = await open(server, link);
      await press(laptop, 'Open the questionnaire');
      await goTo(laptop, 'Start');
      await choose(laptop, 'model_hosting');
      await press(laptop, 'Save and continue');
      await tick(laptop, 'shared_session_memory', 'No');
      await laptop.locator('#q-shared_session_memory').getByLabel('Attach files').setInputFiles(PROOF);
      await laptop.getByRole('link', { name: PROOF.name }).waitFor();
      await saved(laptop);
      await laptop.context().close();

      await staff.goto('/board');
      expect(await textOf(staff.locator('.board-column', { hasText: 'Lumen & <Söhne>' }))).toMatch(
        /^In progress.*Vera Contact/i,
      );

      const phone = await open(server, link, undefined, { viewport: { width: 375, height: 700 } });
      await press(phone, 'Open the questionnaire');
      await goTo(phone, 'Caches');
      await choose(phone, 'cache_scope');
      await press(phone, 'Save and come back later');
      await submitAnswers(phone);
      const { score, headline } = scoredOnFiles();
      expect(score).toBeGreaterThan(0);
      expect(await textOf(phone.locator('body'))).not.toContain(headline);

      await staff.reload();
      await goTo(staff, 'Lumen & <Söhne>');
      expect(await textOf(staff.locator('.page-result'))).toBe(`Score ${score.toFixed(1)} ${headline}`);
      expect(await violations(staff)).toEqual([]);
      await staff.goto(`${staff.url()}/answers`);
      const evidence = await download(staff, () => staff.getByRole('link', { name: PROOF.name }).first().click());
      expect(readFileSync(evidence)).toEqual(PROOF.buffer);

      const { status, stderr } = await server.stop();
      expect(status).toBe(0);
      expect(stderr).not.toMatch(/"level":(50|60|"error")/);
      expect(stderr).not.toContain(link.split('/').at(-1));
    }, 480_000);
  });
});
