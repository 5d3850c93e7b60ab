import { query } from '../kernel/action.js';
import { STAFF } from '../kernel/actor.js';
import { named } from '../kernel/fields.js';
import { pageOf, paginate, paging } from '../kernel/paging.js';

export const listUncheckedVendors = query({
  name: 'advisory.unchecked_vendors',
  summary: 'Lists the vendors that have no service on record, which no incident is checked against.',
  who: STAFF,
  input: paging,
  output: pageOf(named),
  run({ db }, wanted) {
    const vendors = db.selectFrom('vendors').select(['id', 'name']);
    const unchecked = vendors.where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('services').select('id').whereRef('vendor_id', '=', 'vendors.id'))),
    );
    return paginate(unchecked.orderBy('name_key').orderBy('id'), wanted);
  },
});
