import type { Endpoint } from './api/endpoint.js';
import type { Route } from './route.js';

/** The pages and endpoints of one part of the workspace. */
export interface Area {
  /** Its chapter in the API's reference, which several areas may share. */
  readonly name: string;
  readonly routes: readonly Route[];
  readonly endpoints: readonly Endpoint[];
}
