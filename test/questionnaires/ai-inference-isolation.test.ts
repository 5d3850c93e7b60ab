import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { loadBank, readContext, readResponse, readReview, score } from '../../src/index.js';

type Values = Record<string, unknown>;
type Result = Awaited<ReturnType<typeof assess>>;
interface Question {
  id: string;
  code: string;
  covers?: string[];
  refs?: unknown[];
}

const folder = fileURLToPath(new URL('../../questionnaires/ai-inference-isolation', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'vendorvet-isolation-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const read = (...path: string[]) => parse(readFileSync(join(folder, ...path), 'utf8'));
const bank = await loadBank('ai-inference-isolation');
const sections: { id: string; questions: Question[] }[] = read('bank.yaml').sections.map((file: string) => read(file));
const questions = sections.flatMap((section) => section.questions);

function saved(name: string, content: unknown): string {
  const path = join(scratch, name);
  writeFileSync(path, stringify(content));
  return path;
}

/** Scores an example with some answers or facts changed. A null answer is erased. */
async function assess(example: string, answers: Values = {}, facts: Values = {}, asOf = '2026-12-20') {
  const response = read('examples', example, 'response.yaml');
  response.answers = Object.fromEntries(
    Object.entries({ ...response.answers, ...answers }).filter(([, answer]) => answer !== null),
  );
  const reviewed = existsSync(join(folder, 'examples', example, 'review.yaml'));
  const decisions: { question: string }[] = reviewed ? read('examples', example, 'review.yaml').decisions : [];
  return score(bank, await readResponse(saved('response.yaml', response)), {
    context: await readContext(saved('context.yaml', { ...read('examples', example, 'context.yaml'), ...facts })),
    review: await readReview(saved('review.yaml', { decisions: decisions.filter((d) => !(d.question in answers)) })),
    asOf,
  });
}

const answerTo = (result: Result, id: string) => result.questions.find((question) => question.id === id);
const outcomeOf = (result: Result, id: string) => result.rules.find((rule) => rule.id === id)?.outcome;
const erased = (example: string) =>
  Object.fromEntries(Object.keys(read('examples', example, 'response.yaml').answers).map((id) => [id, null]));

/** For each leak path: the question, the option that its usual evasion amounts to, and the finding. */
const evasions: Record<string, [string, string | string[], string]> = {
  'kv-page-residue': ['kv_page_reuse', 'stateless_only', 'kv_residue_unnoticed'],
  'kv-transfer-race': ['kv_transfer_abort', 'logs_only', 'kv_late_writes'],
  'kv-offload-store': ['kv_offload_store', 'network_only', 'kv_offload_unscoped'],
  'prefix-cache-probe': ['cache_scope', 'all_tenants', 'prompt_cache_shared'],
  'cache-key-collision': ['cache_key_hash', 'weak_or_unchecked', 'cache_keys_can_collide'],
  'batch-crosstalk': ['batch_isolation', 'mixed_untested', 'batches_untested'],
  'moe-routing': ['moe_routing', 'left_to_model_maker', 'expert_capacity_shared'],
  'speculative-decoding': ['speculative_drafts', 'not_examined', 'draft_tokens_pooled'],
  'adapter-mixup': ['adapter_ownership', 'private_by_name', 'adapter_owner_unchecked'],
  'gpu-memory-residue': ['gpu_memory_scrub', 'freed_only', 'gpu_memory_not_cleared'],
  'gpu-co-tenancy': ['gpu_sharing', 'quota_only', 'gpu_shared_in_software'],
  'container-escape': ['customer_code_boundary', 'containers_only', 'customer_code_in_containers'],
  'malicious-model': ['uploaded_model_loading', 'scanned_only', 'uploads_run_in_shared_service'],
  'attestation-gap': ['enclave_attestation', 'supported_only', 'attestation_unused'],
  'session-state': ['session_memory_controls', ['logical_only'], 'session_memory_unpartitioned'],
  'stored-object-access': ['stored_object_checks', 'authenticated_only', 'stored_objects_open'],
  'response-cache': ['response_cache_scope', 'generic_shared', 'answer_cache_shared'],
  'response-misrouting': ['response_matching', 'encryption_only', 'replies_not_matched'],
  'stream-shape': ['stream_padding', 'tls_only', 'stream_shape_visible'],
  'vector-store': ['vector_store_separation', 'not_separated', 'vector_store_open'],
  'agent-tools': ['agent_credentials', 'shared_credential', 'agent_credential_shared'],
  'logs-and-review': ['prompt_retention_exceptions', 'open_ended', 'prompts_kept_long'],
  'training-on-data': ['prompt_training_use', 'other_models_only', 'prompts_train_models'],
  'upstream-provider': ['upstream_assurance', 'audit_report_only', 'provider_isolation_assumed'],
};

describe('the questions', () => {
  it('cover the 24 leak paths and no others', () => {
    expect(Object.keys(evasions)).toHaveLength(24);
    expect(new Set(questions.flatMap((question) => question.covers ?? []))).toEqual(new Set(Object.keys(evasions)));
  });

  it.each(questions)('$code has a topic, help, a reason, evidence and versioned references', (question) => {
    const words = expect.stringMatching(/\S/);
    expect(question).toMatchObject({ topic: words, help: words, why: words, evidence: words });
    expect(question.refs?.length).toBeGreaterThan(0);
    for (const ref of question.refs ?? []) expect(ref).toEqual({ framework: words, version: words, id: words });
  });

  it('number 70, and tell the vendor nothing about scoring', () => {
    expect(questions).toHaveLength(70);
    expect(JSON.stringify(sections)).not.toMatch(/knock-?out|\bpoints\b|\brating\b|\bweight\b/i);
  });

  it.each([
    ['small-reseller', 37],
    ['stateless-but-leaky', 38],
    ['shared-gpu-provider', 43],
    ['dedicated-deployment', 41],
  ])('shown to %s number %i', async (example, count) => {
    const shown = (await assess(example)).questions.filter((q) => !['not_asked', 'out_of_scope'].includes(q.state));
    expect(shown.map((question) => question.state)).toEqual(Array(count).fill('answered'));
  });
});

describe('the examples', () => {
  it.each([
    ['shared-gpu-provider', 'pass', 'strong', 91.7, false],
    ['disclosed-incident', 'pass', 'strong', 91.7, false],
    ['dedicated-deployment', 'pass', 'strong', 98.4, false],
    ['small-reseller', 'pass', 'acceptable', 73.4, false],
    ['stateless-but-leaky', 'fail', 'unacceptable', 65.8, false],
    ['all-best-no-evidence', 'pass', 'strong', 97.5, true],
    ['desk-edge-platform', 'undecided', 'unacceptable', 19.5, true],
    ['desk-cloud-platform', 'undecided', 'unacceptable', 7.7, true],
    ['desk-model-router', 'undecided', 'unacceptable', 3, true],
  ])('%s: %s, %s, %d', async (example, verdict, rating, points, blocked) => {
    const result = await assess(example);
    expect(result).toMatchObject({ verdict, rating, score: points, warnings: [] });
    expect([...new Set(result.blockers.map((blocker) => blocker.kind))]).toEqual(blocked ? ['unverified'] : []);
    expect((await assess(example, {}, {}, '2027-09-30')).verdict).toBe(verdict);
  });

  it('name evidence files by their true size and digest', () => {
    let checked = 0;
    for (const example of readdirSync(join(folder, 'examples'))) {
      const answers: { evidence?: { name: string }[] }[] = Object.values(
        read('examples', example, 'response.yaml').answers,
      );
      for (const entry of answers.flatMap((answer) => answer.evidence ?? [])) {
        const bytes = readFileSync(join(folder, 'examples', example, 'evidence', entry.name));
        expect(entry).toMatchObject({ size: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') });
        checked += 1;
      }
    }
    expect(checked).toBeGreaterThan(0);
  });

  it('fail the stateless vendor on its engine alone, whatever else it improves', async () => {
    const result = await assess('shared-gpu-provider', {
      prompt_retention_days: 0,
      prompt_log_content: 'metadata_only',
      kv_page_reuse: 'unwiped',
      kv_pool_fit: 'smaller',
      kv_oversized_prompts: 'passed_on',
    });
    expect(result).toMatchObject({ verdict: 'fail', rating: 'unacceptable' });
    expect(outcomeOf(result, 'kv_leak_configuration')).toBe('confirmed');
  });
});

describe('the scoring', () => {
  it('gives a blank response exactly 0', async () => {
    const result = await assess('all-best-no-evidence', erased('all-best-no-evidence'));
    expect(result).toMatchObject({ exact: '0/1', passes: false });
  });

  it.each(Object.entries(evasions))('gives the evasion of %s nothing', async (path, [id, answer, finding]) => {
    const everything = {
      model_hosting: 'both',
      shared_session_memory: 'yes',
      inference_features: [
        'conversations',
        'stored_objects',
        'response_cache',
        'retrieval',
        'agents',
        'fine_tunes',
        'customer_code',
        'confidential_computing',
      ],
    };
    const result = await assess('shared-gpu-provider', { ...everything, [id]: answer }, { sensitive_data: 'yes' });
    expect(questions.find((question) => question.id === id)?.covers).toContain(path);
    expect(answerTo(result, id)?.state).toBe('answered');
    expect(answerTo(result, id)?.points ?? 0).toBe(0);
    expect(outcomeOf(result, finding)).toBe('confirmed');
  });

  it('gives a reseller nothing for engines and hosts, even if it answers for them', async () => {
    const result = await assess('shared-gpu-provider', { model_hosting: 'upstream' });
    const hidden = sections.filter((section) => ['serving_engine', 'gpu_hosts'].includes(section.id));
    expect(hidden).toHaveLength(2);
    for (const { id } of hidden) expect(result.sections.find((section) => section.id === id)?.score).toBe(0);
  });

  it('scores a dedicated engine no lower than a shared one, even without the controls that sharing needs', async () => {
    const shared = await assess('shared-gpu-provider');
    const dedicated = await assess('shared-gpu-provider', {
      engine_tenancy: 'dedicated',
      dedicated_engine_handover: 'fresh_process',
      dedicated_end_user_cache: 'isolation_key',
      kv_page_reuse: 'single_customer',
      batch_isolation: 'single_customer',
      kv_oversized_prompts: 'not_examined',
      kv_transfer_abort: 'logs_only',
    });
    expect(dedicated.verdict).toBe('pass');
    expect(dedicated.score).toBeGreaterThanOrEqual(Number(shared.score));
  });

  it('scores a well-handled incident as a clean record, and any admission above silence', async () => {
    const silent = await assess('disclosed-incident', { past_exposure: null });
    const worst = await assess('disclosed-incident', {
      past_exposure_notice: 'not_told',
      past_exposure_fix: 'unresolved',
    });
    const clean = await assess('disclosed-incident', { past_exposure: 'none_recorded' });
    expect((await assess('disclosed-incident')).exact).toBe(clean.exact);
    expect(worst.score).toBeGreaterThan(Number(silent.score));
    expect(worst.rating).toBe(silent.rating);
    const untracked = await assess('disclosed-incident', { past_exposure: 'not_tracked' });
    expect(worst.score).toBeGreaterThanOrEqual(Number(untracked.score));
    expect(worst.rating).toBe(untracked.rating);
  });

  it.each(['shared-gpu-provider', 'small-reseller', 'dedicated-deployment'])(
    'does not let %s avoid verification by leaving a key answer blank',
    async (example) => {
      const decisions: { question: string; action: string }[] = read('examples', example, 'review.yaml').decisions;
      const answers = read('examples', example, 'response.yaml').answers;
      const keys = decisions.filter((decision) => decision.action === 'verify').map((decision) => decision.question);
      const unreviewed = await assess(example, Object.fromEntries(keys.map((id) => [id, answers[id]])));
      expect(unreviewed.blockers.map((blocker) => blocker.id).sort()).toEqual([...keys].sort());
      for (const id of keys) expect((await assess(example, { [id]: null })).passes, id).toBe(false);
    },
  );

  it('has the pool size verified only where pages are unguarded', async () => {
    const blocked = async (answers: Values) =>
      (await assess('shared-gpu-provider', answers)).blockers.map((blocker) => blocker.id);
    expect(await blocked({ kv_page_reuse: 'unwiped' })).toContain('kv_pool_fit');
    expect(await blocked({ kv_page_reuse: 'zeroed' })).not.toContain('kv_pool_fit');
  });

  it.each(['personal_data', 'sensitive_data', 'confidential_data', 'system_access'])(
    'blocks unverified best answers when only %s is at stake',
    async (fact) => {
      const facts = { personal_data: 'no', confidential_data: 'no', [fact]: 'yes' };
      const result = await assess('all-best-no-evidence', {}, facts);
      expect(result.verdict).toBe('pass');
      expect(result.blockers).toContainEqual(expect.objectContaining({ kind: 'unverified' }));
    },
  );
});
