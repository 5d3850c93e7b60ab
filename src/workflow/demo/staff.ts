import { randomBytes } from 'node:crypto';
import { ROLES, type Role } from '../../store/tables/people.js';
import { action } from '../kernel/action.js';
import type { Actor } from '../kernel/actor.js';
import { organisationSettings } from '../kernel/settings.js';
import { findUserByEmail, insertUser, updateUser } from '../staff/accounts.js';
import { hashPassword } from '../staff/password.js';

const STAFF: Readonly<Record<Role, { readonly name: string; readonly job_title: string }>> = {
  admin: { name: 'Alex Morgan', job_title: 'Head of Vendor Risk' },
  procurement: { name: 'Priya Raman', job_title: 'Procurement Manager' },
  analyst: { name: 'Ana Silva', job_title: 'Risk Analyst' },
  compliance: { name: 'Daniel Okafor', job_title: 'Compliance Officer' },
};

export const addressOf = (role: Role): string => `${role}@buyer.example`;

export type Team = Readonly<Record<Role, Actor & { kind: 'staff' }>>;

export const addDemoStaff = action({
  name: 'demo.add_staff',
  summary: 'Names a fictional organisation, and gives it a user for each role. The admin has them all.',
  who: [],
  input: {},
  async run(change) {
    await organisationSettings.write(change.db, {
      name: 'Example Buyer Ltd',
      privacy_notice: 'We keep your name, job title and address with your answers, as a record of this assessment.',
    });
    const team = [];
    for (const role of ROLES) {
      const roles = role === 'admin' ? ROLES : [role];
      const personId = await insertUser(change, { ...STAFF[role], email: addressOf(role), roles });
      team.push([role, { kind: 'staff', personId, roles }]);
    }
    return Object.fromEntries(team) as Team;
  },
});

export const renewDemoPassword = action({
  name: 'demo.renew_password',
  summary: 'Gives the users of the demo one new password. A fixed one would let in whoever can reach the server.',
  who: [],
  hasSecret: true,
  input: {},
  async prepare() {
    const password = randomBytes(8)
      .toString('hex')
      .replace(/(.{4})(?!$)/g, '$1-');
    return { password, password_hash: await hashPassword(password) };
  },
  async run(change, _input, { password, password_hash }) {
    const users = [];
    for (const role of ROLES) {
      const user = await findUserByEmail(change.db, addressOf(role));
      if (user?.disabled_at !== null) continue;
      await updateUser(change, user.id, { password_hash });
      await change.record('password.set', {}, { person: user.id });
      users.push({ role, email: addressOf(role) });
    }
    return { password, users };
  },
});
