import { expect, it } from 'vitest';
import { loadBank, score } from '../../src/index.js';
import { policyFor, responseTo } from '../support/banks.js';
import { output, pdfPages, pdfText } from '../support/pdf.js';
import { describeWith } from '../support/programs.js';
import { crowded, example, small, written } from './cases.js';

const squeezed = (text) => text.replace(/\s+/g, ' ');

describeWith(['pdftotext', 'pdftohtml'], 'what a report says', () => {
  it('puts the verdict and its reasons on page one', async () => {
    const [first] = pdfPages(await written(await example('stateless-but-leaky')));
    for (const expected of [
      'Example Swift Inference Inc Swift Serverless API',
      '2026-12-20',
      'AI inference isolation Version 2.0.0',
      'Does not pass Rated Unacceptable',
      '• Knock-out: ',
    ])
      expect(first).toContain(expected);
  });

  it('does not pass a policy off as its base', async () => {
    const { bank, ...rest } = await example('dedicated-deployment');
    const pages = pdfPages(await written({ ...rest, bank: policyFor(bank, '', { version: '1.0.0' }) }));
    expect(pages[0]).toContain("(buyer's policy)");
    expect(pages.join(' ')).toContain("version 1.0.0: the buyer's policy on AI inference isolation 2.0.0");
  });

  it('marks a section in which nothing was asked', async () => {
    const [first] = pdfPages(await written(await example('dedicated-deployment')));
    expect(first).toContain('Model providers Not asked');
  });

  it('warns on page one of a draft, and of a correction whose answer has changed', async () => {
    const { bank, response, options } = await example('shared-gpu-provider');
    const undone = {
      question: 'prompt_training_use',
      action: 'correct',
      value: 'always',
      reason: 'The terms.',
      on: `sha256:${'0'.repeat(64)}`,
    };
    const [first] = pdfPages(
      await written({
        bank,
        response: { ...response, draft: {} },
        options: { ...options, review: { decisions: [undone] } },
      }),
    );
    expect(first).toContain('The response is a draft');
    expect(first).toMatch(/INF-54 .* was corrected or rejected, and has changed since/);
  });

  it("does not lay the buyer's own failings at the vendor's door", async () => {
    const bank = await loadBank('incident-readiness');
    const [first] = pdfPages(await written({ bank, response: responseTo(bank, {}), options: {} }));
    expect(first).toContain("not the vendor's practices. Do not rely on them");
    expect(first).not.toMatch(/Vendor assessment|vendor's answers|Do not sign/);
    await expect(written({ bank, response: responseTo(bank, {}), options: { copy: 'vendor' } })).rejects.toThrow(
      'has no vendor copy',
    );
  });

  it('tells the vendor which answers were not accepted, what now applies, and that a draft is one', async () => {
    const { bank, response, options } = await example('shared-gpu-provider');
    const decisions = [
      { question: 'model_hosting', action: 'correct', value: 'both', reason: 'Secret reason.' },
      { question: 'cache_scope', action: 'reject', reason: 'Secret reason.' },
    ];
    const text = pdfText(
      await written({
        bank,
        response: { ...response, draft: {} },
        options: { ...options, review: { decisions }, copy: 'vendor' },
      }),
    );
    expect(text).toMatch(/INF-09 Prompt cache scope: [^.]*\. The review did not accept this answer\./);
    expect(text).toMatch(/INF-35 [^?]*\? The review found that this question applies\./);
    expect(text).toContain('These answers are a draft');
    expect(text).not.toContain('Secret reason');
  });

  it("keeps the comments and sources of a desk assessment out of the vendor's copy", async () => {
    const notice = { value: 48, comment: 'Secret doubts.', source: 'Secret informant' };
    const inputs = await small({ notice }, { basis: 'desk' });
    expect(pdfText(await written(inputs))).toMatch(/Secret doubts.*Secret informant/);
    const text = pdfText(await written(inputs, { copy: 'vendor' }));
    expect([text.includes('48 hours'), text.includes('Secret')]).toEqual([true, false]);
  });

  it('never passes a corrected answer off as a promise of the vendor', async () => {
    const review = { decisions: [{ question: 'notice', action: 'correct', value: 24, reason: 'The terms.' }] };
    expect(pdfText(await written(await small(), { review }))).toContain(
      'Notice is due within 24 hours. [To be agreed: the Vendor’s own answer to S-2 was “48 hours”.]',
    );
  });

  it('prints a run of blank lines as one', async () => {
    const [short, long] = await Promise.all(
      [2, 120].map(async (lines) => pdfPages(await written(await small({ notes: `a${'\n '.repeat(lines)}b` })))),
    );
    expect(long.length).toBe(short.length);
  });

  it.each(['stateless-but-leaky', 'shared-gpu-provider', 'all-best-no-evidence', 'desk-cloud-platform'])(
    'presents the figures, answers, findings and decisions of the result for %s',
    async (name) => {
      const inputs = await example(name);
      const result = score(inputs.bank, inputs.response, inputs.options);
      const path = await written(inputs);
      const [first] = pdfPages(path);
      const all = pdfText(path);
      const { answered, asked, excused, verified, with_evidence, claimed, open } = result.progress;
      expect(first).toContain(result.headline);
      expect(first).toContain(result.score.toFixed(1));
      expect(first).toContain(`${answered} of ${asked - excused} answered`);
      expect(all).toContain(`Verified ${verified} With evidence ${with_evidence} Only claimed ${claimed} Open ${open}`);
      for (const { title, score } of result.sections.filter(({ score }) => score !== null))
        expect(all).toContain(`${title} ${score.toFixed(1)}`);

      const printed = [
        ...result.questions.flatMap(({ code, answer, comment, source }) => [code, answer, comment, source]),
        ...result.rules.flatMap(({ kind, outcome, title, fix }) =>
          outcome === 'clear' || kind === 'cap' || kind === 'contradiction' ? [] : [title, fix],
        ),
        ...result.blockers.map(({ message }) => message),
        ...result.decisions.map(({ reason }) => reason),
      ];
      const bare = all.replaceAll(' ', '');
      for (const text of printed.filter((text) => text && text.length < 200))
        expect(bare).toContain(text.replace(/\s/g, ''));
    },
  );

  it('heads an undecided result with its range and what to ask, never the lowest rating', async () => {
    const inputs = await example('desk-cloud-platform');
    const result = score(inputs.bank, inputs.response, inputs.options);
    const [first] = pdfPages(await written(inputs));
    const ask = result.questions.find(({ id }) => id === result.open_questions[0].id);
    expect(first).toContain('Not enough information');
    expect(first).toContain(`${result.score.toFixed(1)} to ${result.best_case.score.toFixed(1)}`);
    expect(first).toContain(`${ask.code} ${ask.topic}: ${squeezed(ask.text)}`);
    expect(first).toContain('Desk assessment');
    expect(first).not.toContain('Unacceptable');
  });

  it('words what is not ruled out apart from what is confirmed', async () => {
    const admitted = pdfText(await written(await small({ encrypts: 'no' })));
    const silent = pdfText(await written(await small({ encrypts: { status: 'declined' } })));
    expect(admitted).toContain('High finding, confirmed · Limits the rating to Poor. Data is stored in the clear.');
    expect(admitted).toContain('Fix: Encrypt it.');
    expect(silent).toMatch(
      /Not disclosed, or otherwise not ruled out .* High finding, not ruled out .*Data is stored in the clear/,
    );
    expect(silent).not.toContain('finding, confirmed');
  });

  it('prints points, zero as an answer, corrections beside what was said, and waivers', async () => {
    const decisions = [
      { question: 'encrypts', action: 'correct', value: 'no', reason: 'The audit says so.' },
      { rule: 'nightjar', action: 'waive', until: '2027-06-30', reason: 'Test data only.' },
      { rule: 'plain', action: 'waive', until: '2026-01-01', reason: 'An old waiver.' },
    ];
    const path = await written(await small({ notice: 0 }), { review: { decisions } });
    const text = pdfText(path);
    expect(text).toContain('No Corrected by the analyst. The answer given was: Yes Verified 0 of 10 3');
    expect(text).toContain('0 hours Only claimed 10 of 10 1');
    expect(text).toContain('No effect: the waiver has ended. An old waiver.');
    expect(pdfPages(path)[0]).toContain('Until 2027-06-30: Nightjar data would be in the clear.');
  });

  it('says so when nothing is scored', async () => {
    const rules = { 'scoring.rules': 'rating good from 0 passes\n' };
    expect(pdfPages(await written(await small({}, {}, rules)))[0]).toContain('Nothing to score');
  });

  it('keeps a crowded page one to one page, and prints in full later what it shortens', async () => {
    const inputs = await crowded();
    const pages = pdfPages(await written(inputs));
    const [, pointer] = /Blockers to clear before approval \d+ of 200; all from page (\d+)/.exec(pages[0]);
    expect(pages[pointer - 1]).toContain('Each must be cleared before approval');
    expect(pages[0]).toMatch(/Confirmed \d of 47; all from page/);
    const rest = pages.slice(1).join(' ');
    const { vendor, service, attestation } = inputs.response;
    for (const name of [vendor, service, attestation.name, inputs.bank.title]) expect(rest).toContain(name);
    expect(rest.match(/is a key answer/g)).toHaveLength(200);
  });

  it('has bookmarks, running headers and page numbers', async () => {
    const path = await written(await example('stateless-but-leaky'));
    const pages = pdfPages(path);
    for (const [index, page] of pages.entries()) {
      expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
      expect(page).toContain('Example Swift Inference Inc');
    }
    const outline = output('pdftohtml', ['-xml', '-i', '-stdout', path]).matchAll(/<item page="(\d+)">(.*?)<\/item>/g);
    const bookmarks = Array.from(outline, ([, page, title]) => ({ page, title }));
    expect(bookmarks.map(({ title }) => title)).toEqual(
      expect.arrayContaining(['Summary', 'Findings', 'Caches', 'Method']),
    );
    for (const { page, title } of bookmarks.slice(1)) expect(pages[page - 1]).toContain(title);
  });
});
