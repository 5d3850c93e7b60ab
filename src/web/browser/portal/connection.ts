import { one } from '../../../forms/browser/dom.js';

/** Why a request did nothing. `mayPass` when sending it again could work. */
export interface Failure {
  readonly failure: string;
  readonly mayPass: boolean;
}

const PATIENCE = 20_000;

/** Posts to the server on behalf of the page. */
export class Connection {
  readonly #sessionEnded: string;

  constructor(sessionEnded: string) {
    this.#sessionEnded = sessionEnded;
  }

  async post<Reply>(url: string, body: object): Promise<Reply | Failure> {
    try {
      const reply = await this.send(url, body);
      if (reply.ok) return await reply.json();
      if (reply.status === 401) return { failure: this.#sessionEnded, mayPass: true };
      const { message } = await reply
        .json()
        .catch(() => ({ message: `The server answered with error ${reply.status}.` }));
      return { failure: message, mayPass: reply.status === 429 || reply.status >= 500 };
    } catch {
      return { failure: 'The server cannot be reached. Check your connection.', mayPass: true };
    }
  }

  /** With `keepalive`, the request outlives the page. */
  send(url: string, body: object, keepalive = false): Promise<Response> {
    const headers = { accept: 'application/json', 'x-csrf-token': one<HTMLInputElement>('[name="_csrf"]').value };
    if (body instanceof FormData) return fetch(url, { method: 'POST', headers, body });
    return fetch(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      keepalive,
      signal: keepalive ? undefined : AbortSignal.timeout(PATIENCE),
    });
  }
}
