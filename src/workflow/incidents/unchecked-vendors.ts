import { z } from 'zod';
import type { Advisory } from '../../incident/advisory.js';
import { isNamed } from '../../incident/match.js';
import { matchProvider } from '../../incident/match-provider.js';
import { mapInSlices } from '../../store/share-thread.js';
import type { Db } from '../../store/store.js';
import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { id, named } from '../kernel/fields.js';
import { pageFrom, pageOf, paging } from '../kernel/paging.js';
import { loadAdvisory } from './advisories.js';
import { withNamesByVendor } from './known-names.js';

/** The vendors that have no service, by name. Those whose name may be that of the advisory's provider come first. */
export async function loadUncheckedVendors(db: Db, advisory?: Advisory) {
  const vendors = await db
    .selectFrom('vendors')
    .select(['id', 'name'])
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('services').select('id').whereRef('vendor_id', '=', 'vendors.id'))),
    )
    .orderBy('name_key')
    .orderBy('id')
    .execute();
  const advisoryFor = advisory && withNamesByVendor(advisory, []);
  const marked = await mapInSlices(vendors, (vendor) => ({
    ...vendor,
    may_be_provider: advisoryFor !== undefined && isNamed(matchProvider(advisoryFor(vendor.id), vendor.name)),
  }));
  return marked.toSorted((a, b) => Number(b.may_be_provider) - Number(a.may_be_provider));
}

export const listUncheckedVendors = query({
  name: 'advisory.unchecked_vendors',
  summary: 'Lists the vendors that have no service on record, which no incident is checked against.',
  who: STAFF,
  input: {
    ...paging,
    advisory_id: id('an advisory').optional().describe('Puts first the vendors that may be its provider.'),
  },
  output: pageOf(named.extend({ may_be_provider: z.boolean() })),
  async run({ db }, { advisory_id, ...wanted }) {
    const advisory = advisory_id === undefined ? undefined : await loadAdvisory(db, advisory_id);
    return pageFrom(await loadUncheckedVendors(db, advisory), wanted);
  },
});
