import { expect, it } from 'vitest';
import { verifyReport } from '../../src/index.js';
import { makeContextRecord } from '../../src/report/context-record.js';
import { verify } from '../../src/report/verify/verify.js';
import { pdfPages, pdfText } from '../support/pdf.js';
import { describeWith } from '../support/programs.js';
import { approvalOf, rendered, saved, small, words } from './cases.js';
import { CLOSURE, FILING } from './filings.js';
import { logo } from './pictures.js';

const carried = async (pdf, name) => JSON.parse((await verify(pdf)).attachments.get(name));

describeWith('pdftotext', 'a report that a workspace seals', () => {
  it('states and carries its filing, and verifies', async () => {
    const inputs = await small();
    const pdf = await rendered(inputs, { approval: await approvalOf(inputs), filing: FILING });
    const pages = pdfPages(saved(pdf));
    expect(pages[0]).toContain(
      'Report: R-0008 · Supersedes: R-0007 of 2026-12-21 · Reviewed by: A. Analyst and C. Example',
    );
    expect(pages[0]).toContain('team of one: the person who decided also reviewed the answers.');
    for (const page of pages) expect(page).toContain('R-0008 · As of 2026-12-20 · Contract MSA-2026-114');
    expect(pages[1]).toContain(`Entry 412, with the hash ${FILING.audit_head.hash}`);
    expect(pages[1]).toContain(FILING.supersedes.sha256);
    expect(pages[1]).toContain('2026-12-01 09:30 UTC Sent to the vendor P. Buyer');
    expect(await carried(pdf, 'filing.json')).toEqual(FILING);

    const { status, checks } = await verifyReport(pdf);
    expect(status).toBe('consistent');
    expect(checks.find(({ id }) => id === 'filing').message).toContain('It supersedes R-0007 of 2026-12-21.');
  });

  it('keeps page one to a page, and loses no reviewer', async () => {
    const inputs = await small();
    const filing = { ...FILING, reviewers: words(300, 'Reviewer').split(' ') };
    const pages = pdfPages(saved(await rendered(inputs, { approval: await approvalOf(inputs), filing })));
    expect(pages[0]).toContain('team of one');
    expect(pages.slice(1).join(' ')).toContain('and Reviewer299');
  });

  it('has a vendor copy that the filing does not change by a byte', async () => {
    const inputs = await small();
    const copy = await rendered(inputs, { copy: 'vendor', approval: await approvalOf(inputs), filing: FILING });
    expect(Buffer.compare(copy, await rendered(inputs, { copy: 'vendor' }))).toBe(0);
  });
});

describeWith('pdftotext', 'the record of context alone', () => {
  it('says everything on one page, and verifies', async () => {
    const pdf = await makeContextRecord(CLOSURE, { logo: logo(), settings: { name: 'Buyer plc', paper: 'letter' } });
    const pages = pdfPages(saved(pdf));
    expect(pages).toHaveLength(1);
    for (const said of [
      CLOSURE.vendor,
      CLOSURE.service,
      CLOSURE.owner,
      CLOSURE.contract_reference,
      CLOSURE.tier.condition,
      'Tier Minimal',
      'P. Buyer, on 2026-12-22 14:05 UTC',
      'Next reassessment 2029-12-22',
      CLOSURE.audit_head.hash,
      ...CLOSURE.context.map(({ text, answer }) => `${text} ${answer ?? 'Not stated'}`),
    ])
      expect(pages[0]).toContain(said);
    expect(await verifyReport(pdf)).toMatchObject({ status: 'consistent', report: { copy: 'context' } });
    expect(await carried(pdf, 'closure.json')).toEqual(CLOSURE);
    expect((await verifyReport(Buffer.concat([pdf, Buffer.from('\n')]))).status).toBe('altered');
  });

  it('runs on rather than lose a fact', async () => {
    const context = Array.from({ length: 80 }, (_, at) => ({ text: `Fact ${at}?`, answer: `Answer ${at}` }));
    expect(pdfText(saved(await makeContextRecord({ ...CLOSURE, context })))).toContain('Fact 79? Answer 79');
  });
});
