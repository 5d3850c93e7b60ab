import { count } from '../../../base/words.js';
import { getAssessment } from '../../../workflow/assessments/summary.js';
import {
  deleteAssessment,
  deleteVendor,
  previewAssessmentDeletion,
  previewVendorDeletion,
} from '../../../workflow/privacy/delete-records.js';
import { erasePerson } from '../../../workflow/privacy/erase-person.js';
import { exportPerson } from '../../../workflow/privacy/export-person.js';
import { findPeople, getPerson, type PersonRecords } from '../../../workflow/privacy/find-people.js';
import { previewErasure } from '../../../workflow/privacy/remains.js';
import { getVendor } from '../../../workflow/vendors/list.js';
import { form, page, type Route, redirect, show } from '../../route.js';
import { assessmentView } from '../assessment-page.js';

export const PERSON = '/people/:person_id';
const PARTS_IN_LIST = 2;

const partsOf = ({ records }: PersonRecords) =>
  records.flatMap(({ parts, ...record }) =>
    parts.map(({ description, vendor_id, assessment_id, advisory_id }) => {
      if (advisory_id) return { ...record, description, href: `/incidents/${advisory_id}` };
      const elsewhere = vendor_id ? `/vendors/${vendor_id}` : `/users/${record.id}`;
      return { ...record, description, href: assessment_id ? `/assessments/${assessment_id}` : elsewhere };
    }),
  );

const peoplePage = page('/people', findPeople, (people, { query }) => {
  const rows = people.items.map((person) => {
    const parts = partsOf(person);
    return { ...person, parts: parts.slice(0, PARTS_IN_LIST), more: Math.max(0, parts.length - PARTS_IN_LIST) };
  });
  return show('console/privacy/people', "People's data", { people, rows, q: query.q });
});

const personPage = page(PERSON, getPerson, (person) =>
  show('console/privacy/person', person.name, { person, parts: partsOf(person), href: `/people/${person.id}` }),
);

const erasePage = page(`${PERSON}/erase`, previewErasure, async (remains, { ask }) => {
  const person = await ask(getPerson);
  return show('console/privacy/erase', `Erase ${person.name}`, { person, remains, href: `/people/${person.id}` });
});

const deleteVendorPage = page('/vendors/:vendor_id/delete', previewVendorDeletion, async (loss, { ask }) => {
  const vendor = await ask(getVendor);
  return show('console/privacy/delete-vendor', `Delete ${vendor.name}`, {
    vendor,
    loss,
    href: `/vendors/${vendor.id}`,
  });
});

const deleteAssessmentPage = page(
  '/assessments/:assessment_id/delete',
  previewAssessmentDeletion,
  async (loss, { ask }) =>
    show('console/privacy/delete-assessment', 'Delete an assessment', {
      assessment: assessmentView(await ask(getAssessment)),
      loss,
    }),
);

export const PEOPLE_ROUTES: readonly Route[] = [
  peoplePage,
  personPage,
  form(`${PERSON}/export`, exportPerson, (file) => ({ kind: 'file', file }), {}),
  erasePage,
  form(
    erasePage.path,
    erasePerson,
    ({ records }) =>
      redirect('/people', `Erased ${count(records, 'record')}. Sealed reports stay until their assessment is deleted.`),
    { again: erasePage },
  ),
  deleteVendorPage,
  form(deleteVendorPage.path, deleteVendor, () => redirect('/vendors', 'The vendor was deleted, with its evidence.'), {
    again: deleteVendorPage,
  }),
  deleteAssessmentPage,
  form(
    deleteAssessmentPage.path,
    deleteAssessment,
    ({ vendor_id }) => redirect(`/vendors/${vendor_id}`, 'The assessment was deleted, with its evidence.'),
    { again: deleteAssessmentPage },
  ),
];
