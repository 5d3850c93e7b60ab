import type { Visit } from '../route.js';

/** For a list that is paged as it is shown, and not by its query. */
export const pageAskedFor = ({ query }: Visit): number =>
  /^[1-9]\d{0,5}$/.test(String(query.page)) ? Number(query.page) : 1;

/** Every shipped bank, and the largest HECVAT, fits on one page. */
export const QUESTIONS_A_PAGE = 1000;
