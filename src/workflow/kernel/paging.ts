import type { SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { whole } from './fields.js';

/** Spread into the input of a query that gives a list. */
export const paging = {
  page: whole('the page', 1, 1_000_000).default(1),
  per_page: whole('the size of a page', 1, 200).default(50),
};

export interface WantedPage {
  readonly page: number;
  readonly per_page: number;
}

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), total: z.int(), page: z.int(), per_page: z.int() });

/** One page of a selection, whose order must end in a unique column. */
export async function paginate<Db, Table extends keyof Db, Row>(
  selection: SelectQueryBuilder<Db, Table, Row>,
  { page, per_page }: WantedPage,
) {
  const counting = selection
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('total'))
    .$castTo<{ total: number }>();
  const { total } = await counting.executeTakeFirstOrThrow();
  const items = await selection
    .limit(per_page)
    .offset((page - 1) * per_page)
    .execute();
  return { items, total, page, per_page };
}

/** One page of a list that is already in memory. */
export function pageFrom<Item>(all: readonly Item[], { page, per_page }: WantedPage) {
  return { items: all.slice((page - 1) * per_page, page * per_page), total: all.length, page, per_page };
}
