// A user's program. run.mjs copies it beside an installed vendorvet, then type-checks and runs it.
import { type Bank, InputError, loadBank, type Result, renderReport, score, verifyReport } from 'vendorvet';

const bank: Bank = await loadBank('ai-inference-isolation');
const options = { context: { personal_data: 'yes' }, asOf: '2026-12-20' };
const answers = { cache_scope: 'all_tenants' };
const response = { bank: bank.id, version: bank.version, vendor: 'Example Ltd', answers };

const result: Result = score(bank, response, options);
// @ts-expect-error The types are real, and not `any`.
result.verdict satisfies number;

const { status } = await verifyReport(await renderReport(bank, response, options));
const refusal = await loadBank('no-such-bank').catch((error: unknown) => error);
console.log(result.verdict, status, refusal instanceof InputError);
