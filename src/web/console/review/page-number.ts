import type { Visit } from '../../route.js';

/** For a list that is paged as it is shown, and not by its query. */
export const pageAskedFor = ({ query }: Visit): number =>
  /^[1-9]\d{0,5}$/.test(String(query.page)) ? Number(query.page) : 1;
