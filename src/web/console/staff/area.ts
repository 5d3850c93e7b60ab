import { STAFF } from '../../../workflow/actor.js';
import { signOut } from '../../../workflow/staff/sign-out.js';
import type { Area } from '../../area.js';
import { STAFF_COOKIE, writeCookie } from '../../cookies.js';
import { post, redirect } from '../../route.js';

const leave = post('/sign-out', STAFF, async (visit) => {
  await visit.ask(signOut, { hash: visit.session?.hash });
  writeCookie(visit, STAFF_COOKIE);
  return redirect('/sign-in');
});

export const staff: Area = { name: 'Staff', routes: [leave], endpoints: [] };
