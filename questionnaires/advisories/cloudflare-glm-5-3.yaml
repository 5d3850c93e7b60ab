# yaml-language-server: $schema=../../schemas/advisory.schema.json
format: 1
id: cloudflare-glm-5-3
revision: 1
title: GLM-5.3 on Cloudflare Workers AI returned other customers' data
summary: >-
  Some responses to oversized prompts were generated from memory that still held earlier requests. Cloudflare counted
  155 responses that held other customers' data, and says that no other model was affected.
published: "2026-10-26"
provider:
  name: Cloudflare Workers AI
  spellings: [Cloudflare, Workers AI]
models:
  - name: GLM-5.3
    spellings: ["@cf/zai-org/glm-5.3"]
purposes: [inference]
window: { from: "2026-08-27", to: "2026-09-09" }
leak_paths:
  - id: kv-page-residue
    text: >-
      The context window was 1,048,576 tokens, and the prefill KV pool held 681,280. SGLang flagged oversized prompts as
      rejected yet passed them on. Decode then read reserved pages that still held earlier requests, and returned
      HTTP 200.
facts:
  - The exposure began at the model's launch on 2026-08-27.
  - Gadi Evron (Knostic) reported it through HackerOne on 2026-09-08 at 23:11 UTC.
  - On 2026-09-09 an incident was declared at 13:22 UTC. The model went offline at 14:00 and was restored at 19:40.
  - Cloudflare found no sign of deliberate abuse.
  - The fix was a pool of about 2.04 million tokens, and early rejection. SGLang was first fixed in 0.5.20, and 0.5.22 or later is recommended.
not_disclosed:
  - Whose data leaked.
  - How many customers were affected.
  - Whether or when they were told.
  - Any CVE.
sources:
  - title: Cloudflare's postmortem
    url: https://blog.cloudflare.com/kv-cache-exposure-remediation/
    note: Read in a full third-party copy.
  - title: SGLang's disclosure
    url: https://www.lmsys.org/blog/2026-10-26-cf-security
  - title: Cloudflare's patch to SGLang
    url: https://github.com/sgl-project/sglang/pull/38704
