import type { Answers } from './answers.js';
import { one, showMessage } from './dom.js';
import type { Keeping } from './keeping.js';
import type { Pages, Problem } from './pages.js';

function statementProblems({ entered: { details } }: Answers): Problem[] {
  const problems = {
    vendor: details.vendor.trim() === '' && 'Enter the name of the company.',
    name: details.name.trim() === '' && 'Enter your name.',
    role: details.role.trim() === '' && 'Enter your job title.',
    email: !/^(\S+@\S+)?$/.test(details.email.trim()) && 'Enter an email address with an @ in it, or leave it empty.',
    confirm: !one<HTMLInputElement>('#confirm').checked && 'Tick the box to confirm the statement.',
  };
  return Object.entries(problems).flatMap(([id, text]) => {
    showMessage(one(`#${id}-problem`), text || '');
    return text ? { text, goTo: () => one(`#${id}`).focus() } : [];
  });
}

/** A hidden answer is saved too, so one that is too long would have the whole file refused. */
function hiddenProblems(answers: Answers): Problem[] {
  return answers.questions.flatMap((question) => {
    const excess = answers.shown.has(question.id) ? undefined : answers.excess(question);
    const text = `${question.code} is no longer asked, but keeps your text. Restore the answer that led to it. ${excess}`;
    return excess ? { text, goTo: () => location.assign('#start') } : [];
  });
}

/** Checks everything once more, and saves the file that goes back. */
export async function finish(answers: Answers, pages: Pages, keeping: Keeping): Promise<void> {
  const problems = [...pages.problemsIn(answers.questions), ...hiddenProblems(answers), ...statementProblems(answers)];
  const name = pages.report(problems) && (await keeping.save(false));
  if (!name) return;
  one('#saved-name').textContent = name;
  location.assign('#done');
}
