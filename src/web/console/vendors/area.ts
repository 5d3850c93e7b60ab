import { listVendorAssessments } from '../../../workflow/assessments/of-vendors.js';
import { deleteService } from '../../../workflow/privacy/delete-records.js';
import { addContact, changeContact, removeContact } from '../../../workflow/sending/contacts.js';
import { getService, getVendor, listVendors } from '../../../workflow/vendors/list.js';
import { addService, changeService } from '../../../workflow/vendors/services.js';
import { addVendor, changeVendor } from '../../../workflow/vendors/vendors.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { form, redirect, type Visit } from '../../route.js';
import { IMPORT_ENDPOINTS, IMPORT_ROUTES } from './import-pages.js';
import { editServicePage, newServicePage, newVendorPage, servicePage, vendorPage, vendorsPage } from './pages.js';

const VENDOR = '/vendors/:vendor_id';
const CONTACT = `${VENDOR}/contacts/:contact_id`;
const SERVICE = '/services/:service_id';

const toVendor = (notice: string) => (_output: unknown, visit: Visit) =>
  redirect(`/vendors/${visit.params.vendor_id}`, notice);
const onVendor = { again: vendorPage };

export const vendors: Area = {
  name: 'Vendors',
  routes: [
    vendorsPage,
    newVendorPage,
    vendorPage,
    servicePage,
    newServicePage,
    editServicePage,
    form('/vendors', addVendor, ({ id }) => redirect(`/vendors/${id}`, 'The vendor was added.'), {
      again: newVendorPage,
    }),
    form(VENDOR, changeVendor, toVendor('The vendor was saved.'), onVendor),
    form(`${VENDOR}/contacts`, addContact, toVendor('The contact was added.'), onVendor),
    form(CONTACT, changeContact, toVendor('The contact was saved.'), onVendor),
    form(
      `${CONTACT}/remove`,
      removeContact,
      toVendor('The contact was removed, and their links no longer work. Nor do any that they passed on.'),
      onVendor,
    ),
    form(`${VENDOR}/services`, addService, ({ id }) => redirect(`/services/${id}`, 'The service was added.'), {
      again: newServicePage,
    }),
    form(SERVICE, changeService, ({ id }) => redirect(`/services/${id}`, 'The service was saved.'), {
      again: editServicePage,
    }),
    form(`${SERVICE}/delete`, deleteService, () => redirect('/vendors', 'The service was deleted.'), {
      again: servicePage,
    }),
    ...IMPORT_ROUTES,
  ],
  endpoints: [
    endpoint('GET', '/vendors', listVendors),
    endpoint('POST', '/vendors', addVendor),
    endpoint('GET', VENDOR, getVendor),
    endpoint('PATCH', VENDOR, changeVendor),
    endpoint('GET', `${VENDOR}/assessments`, listVendorAssessments),
    endpoint('POST', `${VENDOR}/contacts`, addContact),
    endpoint('PATCH', CONTACT, changeContact),
    endpoint('DELETE', CONTACT, removeContact),
    endpoint('POST', `${VENDOR}/services`, addService),
    endpoint('GET', SERVICE, getService),
    endpoint('PATCH', SERVICE, changeService),
    endpoint('DELETE', SERVICE, deleteService),
    ...IMPORT_ENDPOINTS,
  ],
};
