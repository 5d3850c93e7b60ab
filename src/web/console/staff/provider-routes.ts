import { SYSTEM } from '../../../workflow/kernel/actor.js';
import { conflict, Refusal } from '../../../workflow/kernel/refusal.js';
import { type Provider, signInMethods } from '../../../workflow/staff/sign-in-methods.js';
import { signInByProvider } from '../../../workflow/staff/single-sign-on.js';
import { readCookie, writeCookie } from '../../cookies.js';
import { get, type Outcome, type Route, redirect, type Visit } from '../../route.js';
import { earlierSessionOf, finishSignIn, nextOf } from './enter.js';
import { beginAuthorisation, completeAuthorisation, flowState } from './provider.js';
import { showSignIn } from './sign-in-pages.js';

const CALLBACK = '/sign-in/oidc/callback';
const COOKIE = 'oidc';
/** A longer return address would not fit in the cookie. */
const LONGEST_NEXT = 1000;

const readFlowState = (visit: Visit) =>
  flowState.safeParse(Object.fromEntries(new URLSearchParams(readCookie(visit, COOKIE)))).data;

/** The provider's own word for what it refused, such as `invalid_client`. */
function codeOf(error: unknown): string | undefined {
  const { error: code, cause } = error as { error?: unknown; cause?: { parameters?: { error?: unknown } }[] };
  const word = code ?? cause?.[0]?.parameters?.error;
  return typeof word === 'string' && /^\w{1,40}$/.test(word) ? word : undefined;
}

function problemOf(error: unknown, { request }: Visit): { status: number; problem: string } {
  if (error instanceof Refusal) return { status: 409, problem: error.message };
  const code = codeOf(error);
  if (code === 'access_denied') return { status: 409, problem: 'The provider did not sign you in, or you cancelled.' };
  request.log.warn({ err: error, refusal: code }, 'single sign-on failed');
  const cause = code ? `The provider refused, saying \`${code}\`` : 'The provider gave no answer that can be used';
  const problem = `${cause}. Try again. If it goes on, give whoever runs this server the reference ${request.id}.`;
  return { status: 502, problem };
}

/** Whatever goes wrong is told on the sign-in page. */
const step = (path: string, take: (visit: Visit, provider: Provider) => Promise<Outcome>): Route =>
  get(path, ['anyone'], async (visit) => {
    const { provider } = signInMethods(visit.workspace.env);
    if (!provider || visit.request.method === 'HEAD') return redirect('/sign-in');
    return take(visit, provider).catch(async (error) => {
      const { status, problem } = problemOf(error, visit);
      return { ...(await showSignIn(visit, nextOf({ ...readFlowState(visit), ...visit.query }), problem)), status };
    });
  });

export const PROVIDER_ROUTES: readonly Route[] = [
  // A link and not a form, as the content policy lets no form lead to another site.
  step('/sign-in/oidc', async (visit, provider) => {
    const wanted = nextOf(visit.query);
    const next = wanted.length > LONGEST_NEXT ? '/' : wanted;
    const { to, flow } = await beginAuthorisation(provider, visit.workspace.baseUrl + CALLBACK, next);
    writeCookie(visit, COOKIE, new URLSearchParams(flow).toString());
    return redirect(to);
  }),

  step(CALLBACK, async (visit, provider) => {
    const { workspace, request, query } = visit;
    const flow = readFlowState(visit);
    if (!flow || flow.state !== query.state) {
      conflict(`This sign-in is over, or did not begin in this browser at ${workspace.baseUrl}. Try again.`);
    }
    writeCookie(visit, COOKIE);
    const answer = new URL(CALLBACK + request.url.replace(/^[^?]*/, ''), workspace.baseUrl);
    const identity = await completeAuthorisation(provider, answer, flow);
    const session = await signInByProvider.perform(workspace, SYSTEM, { ...identity, ...earlierSessionOf(visit) });
    return finishSignIn(visit, session, nextOf(flow));
  }),
];
