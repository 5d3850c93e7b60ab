import { capitalise } from '../../../base/words.js';
import { ROLES, type Role } from '../../../store/tables/people.js';

const DUTIES: Readonly<Record<Role, string>> = {
  admin: "Manages users, settings and people's data, and publishes banks.",
  procurement: 'Keeps vendors and services, sends questionnaires and follows them up.',
  analyst: 'Reviews answers and evidence, and decides on rules and findings.',
  compliance: 'Approves or rejects, seals reports and reads the audit log.',
};

export const roleOptions = (roles: readonly Role[] = ROLES) =>
  roles.map((id) => ({ id, label: capitalise(id), help: DUTIES[id] }));
