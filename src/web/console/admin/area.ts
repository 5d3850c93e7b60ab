import {
  deleteAssessment,
  deleteVendor,
  previewAssessmentDeletion,
  previewVendorDeletion,
} from '../../../workflow/privacy/delete-records.js';
import { erasePerson } from '../../../workflow/privacy/erase-person.js';
import { exportPerson } from '../../../workflow/privacy/export-person.js';
import { findPeople, getPerson } from '../../../workflow/privacy/find-people.js';
import { previewErasure } from '../../../workflow/privacy/remains.js';
import { changeOrganisation, getOrganisation } from '../../../workflow/staff/organisation.js';
import { createToken, listTokens, revokeToken } from '../../../workflow/staff/tokens.js';
import {
  changeUser,
  copyPasswordLink,
  disableUser,
  enableUser,
  getUser,
  inviteUser,
  listUsers,
  mailPasswordLink,
  untieUser,
} from '../../../workflow/staff/users.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { PEOPLE_ROUTES, PERSON } from './people-pages.js';
import { SETTINGS_ROUTES } from './settings-pages.js';
import { USER, USER_ROUTES } from './user-pages.js';

export const admin: Area = {
  name: 'Administration',
  routes: [...USER_ROUTES, ...SETTINGS_ROUTES, ...PEOPLE_ROUTES],
  endpoints: [
    endpoint('GET', '/users', listUsers),
    endpoint('POST', '/users', inviteUser),
    endpoint('GET', USER, getUser),
    endpoint('PATCH', USER, changeUser),
    endpoint('POST', `${USER}/disable`, disableUser),
    endpoint('POST', `${USER}/enable`, enableUser),
    endpoint('POST', `${USER}/untie`, untieUser),
    endpoint('POST', `${USER}/mail-link`, mailPasswordLink),
    endpoint('POST', `${USER}/copy-link`, copyPasswordLink),
    endpoint('GET', '/settings', getOrganisation),
    endpoint('PATCH', '/settings', changeOrganisation),
    endpoint('GET', '/tokens', listTokens),
    endpoint('POST', '/tokens', createToken),
    endpoint('POST', '/tokens/:token_id/revoke', revokeToken),
    endpoint('GET', '/people', findPeople),
    endpoint('GET', PERSON, getPerson),
    endpoint('POST', `${PERSON}/export`, exportPerson),
    endpoint('GET', `${PERSON}/erasure`, previewErasure),
    endpoint('POST', `${PERSON}/erase`, erasePerson),
    endpoint('GET', '/vendors/:vendor_id/deletion', previewVendorDeletion),
    endpoint('DELETE', '/vendors/:vendor_id', deleteVendor),
    endpoint('GET', '/assessments/:assessment_id/deletion', previewAssessmentDeletion),
    endpoint('DELETE', '/assessments/:assessment_id', deleteAssessment),
  ],
};
