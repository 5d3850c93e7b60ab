import type { FastifyReply, FastifyRequest } from 'fastify';
import { Spool } from '../input/spool.js';
import { shareThread } from '../store/share-thread.js';
import { may, NOBODY } from '../workflow/kernel/actor.js';
import { forbidden, Refusal, reading } from '../workflow/kernel/refusal.js';
import { findSession, leaveNotice } from '../workflow/kernel/sessions.js';
import type { Workspace } from '../workflow/kernel/workspace.js';
import { hasCsrfToken, isFromElsewhere, portalCookie, readCookie, STAFF_COOKIE } from './cookies.js';
import { type Failure, failureJson, failureOf } from './failure.js';
import { bareFrame, frameOf } from './frame.js';
import { fieldsIn, readForm } from './read-form.js';
import { asker, type Outcome, type Route, type Visit, wantsJson } from './route.js';
import { findSecondFactorDetour } from './second-factor-gate.js';
import { sendFile } from './send-file.js';
import { endStay, markAccepted } from './typing/marks.js';
import { isSecretName } from './typing/merge.js';
import { failedFormOf, isStaleForm, onlyAsRepeat, refuseStaleForm } from './typing/stale-form.js';
import { type FailedForm, renderPage, strandedText } from './views/render.js';

type Arrival = Omit<Visit, 'ask' | 'can'>;

const isPortal = (url: string): boolean => /^\/(portal|invitation)\//.test(url);
const html = (reply: FastifyReply, status: number, page: string) =>
  reply.status(status).type('text/html; charset=utf-8').send(page);

const visitOf = (arrival: Arrival): Visit => ({
  ...arrival,
  ask: asker(arrival),
  can: ({ who }) => may(arrival.actor, who, arrival.params.assessment_id),
});

/** A visit that asks for a form's own page, as it is now. */
const freshVisitOf = (arrival: Arrival): Visit => visitOf({ ...arrival, fields: {}, files: {} });

async function send(visit: Visit, outcome: Outcome, failed?: FailedForm): Promise<FastifyReply> {
  const { workspace, session, reply, actor } = visit;
  switch (outcome.kind) {
    case 'json':
      return reply.status(outcome.status ?? 200).send(outcome.data);
    case 'file':
      return sendFile(workspace, reply, outcome.file);
    case 'redirect':
      if (session && outcome.notice) await leaveNotice(workspace, session, outcome.notice);
      return reply.redirect(outcome.to, 303);
    case 'page': {
      const { template, title, view, status = 200 } = outcome;
      const layout = outcome.layout ?? (actor.kind === 'staff' ? 'console/layout' : 'console/plain-layout');
      await shareThread();
      const page = renderPage(template, view, { ...(await frameOf(visit, title)), failed }, layout);
      if (session?.notice) await leaveNotice(workspace, session);
      await shareThread();
      return html(reply, status, page);
    }
  }
}

const TITLES: Readonly<Record<Failure['kind'], string>> = {
  invalid: 'That did not work',
  unauthenticated: 'You are not signed in',
  forbidden: 'Not allowed',
  not_found: 'Not found',
  conflict: 'That cannot be done now',
  too_many: 'Wait a little',
  too_large: 'Too large',
  unavailable: 'Something went wrong',
};

/** A page of its own for a failure. It needs no database, and offers to send a form again with what was typed. */
export async function sendFailure(arrival: Arrival, { status, kind, problems }: Failure): Promise<FastifyReply> {
  const { request, reply, fields, actor } = arrival;
  if (wantsJson(request)) return reply.status(status).send(failureJson({ status, kind, problems }));
  const canResend =
    request.method === 'POST' && !isFromElsewhere(arrival) && kind !== 'forbidden' && kind !== 'not_found';
  const typedFields = Object.entries(canResend ? fields : {})
    .filter(([name]) => name !== '_csrf' && !isSecretName(name))
    .flatMap(([name, values]) => [values].flat().map((value) => ({ name, value })));
  const view = {
    heading: TITLES[kind],
    problems,
    typedFields,
    typedText: canResend || isFromElsewhere(arrival) ? [] : strandedText(fields),
    action: request.url,
    hadFiles: request.isMultipart(),
    isForStaff: !isPortal(request.url),
    isSignedOut: kind === 'unauthenticated',
  };
  const frame = actor.kind === 'staff' && (await frameOf(visitOf(arrival), view.heading).catch(() => undefined));
  const layout = frame ? 'console/layout' : 'console/plain-layout';
  return html(reply, status, renderPage('console/failure', view, frame || bareFrame(arrival, view.heading), layout));
}

export const arrivalOf = (workspace: Workspace, request: FastifyRequest, reply: FastifyReply): Arrival => ({
  workspace,
  request,
  reply,
  actor: NOBODY,
  params: request.params as Arrival['params'],
  query: fieldsIn(request.query),
  fields: {},
  files: {},
});

export async function sessionOf(arrival: Arrival) {
  const { request, params, workspace } = arrival;
  const kind = isPortal(request.routeOptions.url ?? request.url) ? 'respondent' : 'staff';
  const secret = readCookie(arrival, kind === 'staff' ? STAFF_COOKIE : portalCookie(params.assessment_id ?? ''));
  const session = secret ? await findSession(workspace, secret) : undefined;
  return session?.actor.kind === kind ? session : undefined;
}

function signedOut({ request }: Arrival): Refusal {
  const way = isPortal(request.url) ? 'Open the link in your invitation again' : 'Sign in again';
  return new Refusal('unauthenticated', `Your session has ended, or has not begun. ${way}.`);
}

/** Shows the form's own page again, if the failure is one that its sender can mend there. */
async function showFormAgain(arrival: Arrival, { again }: Route, failure: Failure): Promise<FastifyReply | undefined> {
  if (!again || wantsJson(arrival.request) || !['invalid', 'conflict', 'too_many'].includes(failure.kind))
    return undefined;
  const outcome = await again.handle(freshVisitOf(arrival));
  const failed = failedFormOf(arrival, failure.problems);
  return outcome.kind === 'page' ? send(visitOf(arrival), { ...outcome, status: failure.status }, failed) : undefined;
}

/** Handles a posted form, and tells the browser whether what was typed into it is saved. */
async function handleForm(arrival: Arrival, route: Route): Promise<Outcome> {
  const visit = visitOf(arrival);
  const isStale = await isStaleForm(visit, freshVisitOf(arrival), route);
  let hasSaved = false;
  const ask: Visit['ask'] = (operation, given) => {
    hasSaved ||= operation.changes;
    return visit.ask(isStale && operation.changes ? onlyAsRepeat(operation) : operation, given);
  };
  const outcome = await route.handle({ ...visit, ask }).catch((error) => {
    // The change is named before any typing mistake, since the form comes back with that change filled in.
    if (isStale && error instanceof Refusal && error.kind === 'invalid') refuseStaleForm();
    throw error;
  });
  const isRefused = 'status' in outcome && (outcome.status ?? 200) >= 400;
  if (!isRefused) markAccepted(visit, hasSaved ? 'saved' : 'step');
  return outcome;
}

/** Serves a route of the console or the portal. */
export async function servePage(workspace: Workspace, route: Route, request: FastifyRequest, reply: FastifyReply) {
  let arrival = arrivalOf(workspace, request, reply);
  const isPost = route.method !== 'GET';
  let isAdmitted = false;
  const spool = new Spool(workspace.spoolFolder);
  try {
    // Even if the database is down, the form is read, so that what was typed can be offered back.
    const [found] = await Promise.allSettled([sessionOf(arrival)]);
    const session = found.status === 'fulfilled' ? found.value : undefined;
    const actor = session?.actor ?? NOBODY;
    const isAllowed = may(actor, route.who, arrival.params.assessment_id);
    const posted = isPost ? await readForm(request, actor, spool, isAllowed ? (route.uploadBytes ?? 0) : 0) : undefined;
    arrival = { ...arrival, actor, session, fields: posted?.fields ?? {}, files: posted?.files ?? {} };
    // Whoever signs out leaves no typing behind, even if their session had already ended.
    if (isPost && route.path.endsWith('/sign-out') && !isFromElsewhere(arrival)) endStay(arrival);
    if (found.status === 'rejected') throw found.reason;

    if (!isAllowed && session) throw forbidden(route.who);
    if (!isAllowed && (isPost || isPortal(route.path))) throw signedOut(arrival);
    if (!isAllowed) return reply.redirect(`/sign-in?next=${encodeURIComponent(request.url)}`, 303);
    if (isPost && isFromElsewhere(arrival)) throw new Refusal('forbidden', 'This form was sent from another site.');
    if (isPost && !hasCsrfToken(arrival, arrival.fields._csrf ?? request.headers['x-csrf-token'])) {
      const message = 'This page was too old, or your browser refuses cookies from this site.';
      return sendFailure(arrival, { status: 403, kind: 'invalid', problems: [{ message }] });
    }
    const detour = await findSecondFactorDetour(visitOf(arrival), route);
    if (detour) return await send(visitOf(arrival), detour);
    isAdmitted = true;
    if (posted?.problems.length) throw new Refusal('invalid', posted.problems);
    const visit = visitOf(arrival);
    return await send(
      visit,
      await reading(undefined, () => (isPost ? handleForm(arrival, route) : route.handle(visit))),
    );
  } catch (error) {
    const failure = failureOf(error, request);
    const again =
      isAdmitted && (await showFormAgain(arrival, route, failure).catch((next) => void failureOf(next, request)));
    return reply.sent || again ? reply : sendFailure(arrival, failure);
  } finally {
    await spool.close();
  }
}
