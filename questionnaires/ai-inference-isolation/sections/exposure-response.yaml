# yaml-language-server: $schema=../../../schemas/bank-part.schema.json
id: exposure_response
title: Detection and past incidents
help: >-
  A cross-tenant exposure is any event in which one customer's content reached, or could be read by,
  another. A frank account of one that you handled well speaks for you.
questions:
  - id: garbled_output_triage
    code: INF-61
    type: choice
    topic: Triage of strange output
    text: How do you handle a report of garbled output, or of output unrelated to the prompt?
    options:
      - id: security_first
        label: Treated as a possible exposure, and examined within one working day
      - id: if_recognised
        label: Sent to security only if someone recognises another customer's data
      - { id: quality_only, label: Handled as a quality problem }
    help: >-
      Include reports from customers, from your own monitoring, and in the issue trackers of
      software that you depend on.
    why: >-
      Someone else's data looks like a quality bug. The engine flaw behind the 2026 leak had been
      reported two months earlier, as garbled output.
    evidence: The triage runbook, and one ticket that followed it.
    covers: [kv-page-residue, batch-crosstalk]
    refs:
      - { framework: ISO 27001, version: "2022", id: A.5.24 }
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }

  - id: exposure_tracing
    code: INF-62
    type: choice
    topic: Tracing an exposure
    text: >-
      After a cross-tenant exposure, could you tell whose data leaked as well as who received it?
    options:
      - id: sources_and_recipients
        label: Both recipients and sources can be identified, request by request
      - id: possible_sources
        label: Recipients can be identified, and every customer who may have been a source
      - id: recipients_only
        label: Recipients can be identified, but not whose data they received
      - { id: neither, label: Neither can be identified }
    help: >-
      The recipient got the wrong response. The source is the customer whose content was in it.
      Finding sources takes a record of which requests shared a worker, cache or connection, and
      when; it does not take their content.
    why: >-
      Logs usually identify the recipients. It is the sources who have suffered a breach and may
      have to notify people, and their own requests looked normal.
    evidence: A sample of those records with their retention period, or the notes of an exercise.
    covers: [kv-page-residue, response-misrouting]
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
      - { framework: CSA AICM, version: "1.1.0", id: SEF-08 }
      - { framework: ISO 27001, version: "2022", id: A.5.24 }

  - id: past_exposure
    code: INF-63
    type: choice
    historical: true
    topic: Past cross-tenant exposure
    text: In the last 36 months, has any of your AI services had a cross-tenant exposure?
    options:
      - { id: none_recorded, label: "Such events are tracked, and none has occurred" }
      - { id: occurred, label: At least one has occurred }
      - { id: not_tracked, label: "Such events are not tracked separately, so it is not known" }
    help: >-
      Count those found by researchers and those at a model provider that touched your customers,
      whether or not you saw any abuse.
    why: >-
      How a company handled a real exposure tells us more than a clean record, which may only mean
      that nobody looked.
    evidence: >-
      The postmortem or customer notice. If there was none, a signed statement that names the
      records you searched.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
      - { framework: NIST SP 800-53, version: r5, id: SR-6 }
      - { framework: ISO 42001, version: "2023", id: A.8.4 }

  - id: past_exposure_account
    code: INF-64
    type: text
    historical: true
    topic: Account of the exposure
    text: What happened?
    show_if: past_exposure is occurred
    help: >-
      For each exposure, give the cause, the models affected, and the dates on which it began, was
      found, was stopped and was made known.
    why: >-
      The dates show how long an exposure can go unseen, and whether our own earlier use falls
      inside it.
    evidence: The postmortem.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
      - { framework: ISO 42001, version: "2023", id: A.8.4 }

  - id: past_exposure_notice
    code: INF-65
    type: choice
    historical: true
    topic: Notice of past exposure
    text: How were the customers whose data may have leaked told?
    show_if: past_exposure is occurred
    options:
      - { id: direct_prompt, label: "All were told directly, within 72 hours" }
      - { id: direct_late, label: "All were told directly, after more than 72 hours" }
      - { id: partial, label: "Only some were told, or there was only a public notice" }
      - { id: not_told, label: They were not told }
    help: >-
      Count from when you knew of the exposure. If there were several, answer for the one that you
      handled worst.
    why: What you did last time is the best guide to what you would do for us.
    evidence: A dated copy of the notice, with names removed.
    refs:
      - { framework: CSA AICM, version: "1.1.0", id: SEF-08 }
      - { framework: NIST SP 800-53, version: r5, id: IR-6 }
      - { framework: ISO 42001, version: "2023", id: A.8.4 }

  - id: past_exposure_fix
    code: INF-66
    type: choice
    topic: Fix of past exposure
    text: Has the cause been removed?
    show_if: past_exposure is occurred
    options:
      - { id: fixed, label: The cause has been fixed }
      - { id: workaround, label: "A workaround is in place, and the cause remains" }
      - { id: unresolved, label: "The cause is unknown, or the exposure can still occur" }
    help: >-
      A workaround, such as a lower limit or a disabled feature, leaves the cause in place. If there
      were several exposures, answer for the least complete fix.
    why: A fault that is only avoided can come back with the next model or change of configuration.
    evidence: The change record, and the test that now guards against it.
    refs:
      - { framework: NIST SP 800-53, version: r5, id: SI-2 }
      - { framework: ISO 27001, version: "2022", id: A.5.24 }
