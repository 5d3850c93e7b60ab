import { sha256 } from '../../../input/digest.js';
import type { TemplateIn } from '../../../input/templates.js';
import { leaveNotice } from '../../../workflow/kernel/sessions.js';
import { readCookie, STAFF_COOKIE, writeCookie } from '../../cookies.js';
import { type Outcome, redirect, type Shown, show, type Visit } from '../../route.js';

const HERE = 'http://here.invalid';

/** Where to go after signing in: a page of this site, whatever was asked for. */
export function nextOf({ next: asked }: Visit['query']): string {
  const url = typeof asked === 'string' && asked.startsWith('/') ? URL.parse(asked, HERE) : null;
  return url?.origin === HERE && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}

export const earlierSessionOf = (visit: Visit) => ({ earlier_session: readCookie(visit, STAFF_COOKIE) });

/** Gives the browser its new session. */
export async function finishSignIn(visit: Visit, session: string, to = '/', text?: string): Promise<Outcome> {
  writeCookie(visit, STAFF_COOKIE, session);
  if (text) await leaveNotice(visit.workspace, { hash: sha256(session) }, { text, kind: 'success' });
  return redirect(to);
}

/** A page without the console around it, whoever is signed in. */
export const showPlain = (template: TemplateIn<'console/staff'>, title: string, view: object = {}): Shown =>
  show(`console/staff/${template}`, title, view, 'console/plain-layout');
