import { ROLES, type Role } from '../../store/tables/people.js';

/** Who is acting. `system` is the server's own jobs and the admin commands. */
export type Actor =
  | { readonly kind: 'staff'; readonly personId: string; readonly roles: readonly Role[]; readonly tokenId?: string }
  | {
      readonly kind: 'respondent';
      readonly personId: string;
      readonly invitationId: string;
      readonly assessmentId: string;
    }
  | { readonly kind: 'system' | 'nobody'; readonly personId?: never };

export const SYSTEM: Actor = { kind: 'system' };
export const NOBODY: Actor = { kind: 'nobody' };

/** Who may do something. No role includes another, and an empty list leaves only the system. */
export type Who = readonly (Role | 'respondent' | 'anyone')[];

export const STAFF: Who = ROLES;

/** A respondent may act only on the assessment that they were invited to. */
export function may(actor: Actor, who: Who, assessmentId?: unknown): boolean {
  if (actor.kind === 'system' || who.includes('anyone')) return true;
  if (actor.kind === 'respondent') return who.includes('respondent') && actor.assessmentId === assessmentId;
  return actor.kind === 'staff' && actor.roles.some((role) => who.includes(role));
}
