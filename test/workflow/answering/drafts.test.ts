import { expect, it } from 'vitest';
import { loadAssessment, updateAssessment } from '../../../src/workflow/assessments/assessment.js';
import { entriesIn, loadDraft, writeAnswers } from '../../../src/workflow/assessments/draft.js';
import { loadResponse } from '../../../src/workflow/assessments/inputs.js';
import { checkAudit } from '../../../src/workflow/audit/check-audit.js';
import { clientOf } from '../../support/client.js';
import { submitChanged } from '../../support/revisions.js';
import { serve } from '../../support/serve.js';
import { onEachDatabase } from '../../support/workspace.js';
import { invited, savedIn, seedSmall, sitting } from './sitting.js';

const write = (id, entries) => async (work) => writeAnswers(work, await loadAssessment(work.db, id), entries);

onEachDatabase('a draft', (open) => {
  it('holds nothing of a write that was undone, alone or among others', async () => {
    const w = await open();
    const { id } = await seedSmall(w);
    const undone = (entries) => (work) => write(id, entries)(work).then(() => Promise.reject(new Error('Refused')));
    await w.change(write(id, { caching: { value: 'no' } }));
    await expect(w.change(undone({ caching: { value: 'yes' } }))).rejects.toThrow('Refused');
    expect(entriesIn(await loadDraft(w.db, id))).toEqual({ caching: { value: 'no' } });

    const works = [
      write(id, { staff: { value: 'no' } }),
      undone({ controls: { value: 'Undone' } }),
      write(id, { retention: { value: '7' } }),
      undone({ retention: { value: '8' } }),
    ];
    await Promise.allSettled(works.map((work) => w.change(work)));
    const kept = { caching: { value: 'no' }, staff: { value: 'no' }, retention: { value: '7' } };
    expect([entriesIn(await loadDraft(w.db, id)), await savedIn(w, id)]).toEqual([kept, kept]);
    expect(await w.system.do(checkAudit)).toMatchObject({ problems: [] });
  });

  it("gives way to another server's save", async () => {
    const w = await open({ now: () => new Date().toISOString() });
    const vera = await invited(w, { deadline: '2999-01-01' });
    const elsewhere = sitting(clientOf((await serve(w.place)).url, vera.visitor.cookies), vera.id);
    await vera.save({ controls: { value: 'First' } });
    const stale = await vera.edits({ controls: { value: 'Stale' } });
    const newer = await vera.edits({ controls: { value: 'Second' }, staff: { value: 'no' } });
    expect((await elsewhere.send(newer)).json.refused).toEqual([]);
    expect((await vera.send(stale)).json.refused).toMatchObject([{ id: 'controls' }]);

    await vera.save({ caching: { value: 'no' } });
    await elsewhere.submit();
    expect((await loadResponse(w.db, vera.id, 1)).answers).toEqual({
      controls: { value: 'Second' },
      staff: { value: 'no' },
      caching: { value: 'no' },
    });
  });

  it("proposes to each vendor its own latest answers, and nobody else's", async () => {
    const w = await open();
    async function askedAgain(vendor, controls) {
      const { id: previous_id, ...last } = await seedSmall(w, { stage: 'submitted', vendor, answers: { controls } });
      const vera = await invited(w, { vendorId: last.vendorId, serviceId: last.serviceId });
      await w.change((work) => updateAssessment(work, vera, { previous_id }));
      return { ...vera, previous_id };
    }
    const proposedTo = async (vera) => (await vera.page('/sections/main')).text.match(/Kept by \w+|[A-C] Ltd/g);
    const a = await askedAgain('A Ltd', 'Kept by Ada');
    const b = await askedAgain('B Ltd', 'Kept by Ben');
    const newcomer = await invited(w, { vendor: 'C Ltd' });
    expect(new Set(await proposedTo(a))).toEqual(new Set(['A Ltd', 'Kept by Ada']));
    expect(new Set(await proposedTo(b))).toEqual(new Set(['B Ltd', 'Kept by Ben']));
    expect(new Set(await proposedTo(newcomer))).toEqual(new Set(['C Ltd']));

    await submitChanged(w, a.previous_id, { controls: { value: 'Kept by Amy' } });
    expect(new Set(await proposedTo(a))).toEqual(new Set(['A Ltd', 'Kept by Amy']));
  });
});
