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
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { PEOPLE_ROUTES, PERSON } from './people-pages.js';

export const privacy: Area = {
  name: 'Administration',
  routes: PEOPLE_ROUTES,
  endpoints: [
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
