import { type ConditionOutline, outlineInWords } from '../../../../bank/condition-words.js';
import { count, idInWords, listFirstFew, sentence } from '../../../../base/words.js';
import { SEVERITY_ORDER } from '../../../../language/condition.js';
import type { Listed, ListedKind, listDraftRules, readRuleForm } from '../../../../workflow/drafts/rules/work.js';
import { pickerView } from '../../../views/picker.js';
import { withQuery } from '../../sending/views.js';
import { textOf } from '../text/links.js';

const KINDS: Readonly<Record<ListedKind, { plural: string; one: string; meaning: string }>> = {
  finding: {
    plural: 'Findings',
    one: 'a finding',
    meaning: 'A finding reports a weakness. It lowers the rating only through a cap.',
  },
  cap: { plural: 'Caps', one: 'a cap', meaning: 'A cap limits the rating, whatever the score.' },
  knockout: {
    plural: 'Knock-outs',
    one: 'a knock-out',
    meaning: 'A knock-out gives the lowest rating, whatever the score.',
  },
  contradiction: {
    plural: 'Contradictions',
    one: 'a contradiction',
    meaning: 'Answers that cannot all be true block approval.',
  },
  key_answers: {
    plural: 'Key answers',
    one: 'key answers',
    meaning: 'A key answer blocks approval until an analyst has verified or corrected it.',
  },
  clause: { plural: 'Clauses', one: 'a clause', meaning: 'A clause goes into the contract annex while it applies.' },
};

const SEVERITIES = SEVERITY_ORDER.map((id) => ({ id, label: idInWords(id) }));

/** Each kind of item has its own path under a draft, and its own name for what identifies one. */
function addressOf(kind: ListedKind) {
  if (kind === 'key_answers') return { path: 'key-answers', idField: 'position' };
  return kind === 'clause' ? { path: 'clauses', idField: 'clause_id' } : { path: 'rules', idField: 'rule_id' };
}

const keyOf = (item: Listed): string => ('id' in item ? item.id : String(item.position));

interface ConditionView {
  readonly says: string;
  readonly parts?: readonly ConditionView[];
}

function conditionView(outline: ConditionOutline): ConditionView {
  if (typeof outline === 'string') return { says: outline };
  return {
    says: outline.join === 'and' ? 'all of these hold:' : 'any of these holds:',
    parts: outline.parts.map(conditionView),
  };
}

function effectOf(item: Listed): string {
  if ('questions' in item) return 'Approval waits for that';
  if ('text' in item) {
    const named = item.rules.length > 0 && `while one of these is open: ${listFirstFew(item.rules, '; ')}`;
    if (item.condition) return named ? `It applies ${sentence(named)} It also applies` : 'It applies';
    return named ? `It applies ${named}` : 'No rule brings it and it has no condition, so it never applies';
  }
  if (item.kind === 'finding') return `A finding of ${item.severity} severity is reported`;
  if (item.kind === 'cap') return `The rating is at best ${idInWords(item.rating ?? '')}`;
  return item.kind === 'knockout' ? 'The vendor gets the lowest rating' : 'Approval is blocked';
}

/** An item as a sentence, which goes on in a list if its condition has several parts. */
function readingOf(item: Listed): ConditionView {
  const effect = effectOf(item);
  if (!item.condition) return { says: item.when ? `${effect} under a condition that has an error.` : sentence(effect) };
  const { says, parts } = conditionView(item.condition);
  return { says: `${effect} when ${says}${parts ? '' : '.'}`, parts };
}

export function listView(list: ReturnType<typeof listDraftRules>, href: string, search: string | undefined) {
  const { kind } = list;
  const formHref = (item_id?: string) => withQuery(`${href}/rules/form`, { kind, item_id });
  return {
    ...list,
    search,
    about: KINDS[kind],
    severities: SEVERITIES,
    addHref: formHref(),
    kinds: Object.entries(KINDS).map(([each, { plural }]) => ({
      label: plural,
      total: list.counts[each],
      href: withQuery(`${href}/rules`, { kind: each, search }),
      isCurrent: each === kind,
    })),
    items: list.items.map((item) => ({
      ...item,
      name: 'title' in item ? item.title : item.questions[0]?.name,
      key: item.from === undefined || 'kind' in item ? keyOf(item) : undefined,
      href: item.from === undefined && formHref(keyOf(item)),
      reading: readingOf(item),
    })),
  };
}

export function formView(form: ReturnType<typeof readRuleForm> & { kind: ListedKind }, href: string) {
  const { kind, item, pickables } = form;
  const { path, idField } = addressOf(kind);
  const itemId = item && keyOf(item);
  // A refused form is shown again by these, at the address to which it was posted.
  const actionOf = (verb: string) => withQuery(`${href}/${path}/${verb}`, { kind, item_id: itemId });
  const ticked = new Set(item && 'questions' in item ? item.questions.map(({ id }) => id) : []);
  const words = item?.condition && outlineInWords(item.condition);
  return {
    ...form,
    idField,
    itemId,
    key: `${kind} ${itemId ?? ''}`,
    formClass: item ? 'autosave' : 'edit',
    action: actionOf(item ? 'change' : 'add'),
    removeAction: actionOf('remove'),
    listHref: withQuery(`${href}/rules`, { kind }) + (item ? `#rule-${itemId}` : ''),
    about: KINDS[kind],
    severities: SEVERITIES,
    reading: item && readingOf(item),
    picker: pickerView({
      value: item?.when,
      pickables,
      words,
      textHref: href + textOf(kind === 'key_answers' ? 'verify' : kind, String(itemId), 'when'),
    }),
    sections: form.sections.map(({ title, questions }) => {
      const chosen = questions.filter(({ id }) => ticked.has(id)).length;
      return {
        summary: chosen > 0 ? `${title} (${count(chosen, 'key answer')})` : title,
        isOpen: chosen > 0 || form.sections.length === 1,
        questions: questions.map((question) => ({ ...question, isTicked: ticked.has(question.id) })),
      };
    }),
  };
}
