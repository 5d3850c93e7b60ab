import { nameContains } from '../../store/search.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id, line } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';
import { loadServiceDetails, serviceOutput } from './services.js';
import { loadVendorDetails, vendorOutput, vendorsFrom } from './vendors.js';

export const listVendors = query({
  name: 'vendor.list',
  summary: 'Lists vendors by name, with their contacts and services. `q` searches the names of vendors and services.',
  who: STAFF,
  input: { q: line('a search').optional(), ...paging },
  output: pageOf(vendorOutput),
  async run({ db }, { q, ...input }) {
    const all = db.selectFrom('vendors').selectAll().orderBy('name_key');
    const supplying = db
      .selectFrom('services')
      .select('vendor_id')
      .where(nameContains('services', q ?? ''));
    const found = q ? all.where((row) => row.or([nameContains('vendors', q), row('id', 'in', supplying)])) : all;
    const page = await paginate(found, input);
    return { ...page, items: await vendorsFrom(db, page.items) };
  },
});

export const getVendor = query({
  name: 'vendor.get',
  summary: 'Gives one vendor, with its contacts and services.',
  who: STAFF,
  input: { vendor_id: id('a vendor') },
  output: vendorOutput,
  run: ({ db }, { vendor_id }) => loadVendorDetails(db, vendor_id),
});

export const getService = query({
  name: 'service.get',
  summary: 'Gives one service, with the providers and models that it relies on.',
  who: STAFF,
  input: { service_id: id('a service') },
  output: serviceOutput,
  run: ({ db }, { service_id }) => loadServiceDetails(db, service_id),
});
