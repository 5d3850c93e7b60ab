import type { Visit } from '../route.js';
import type { Frame } from '../views/render.js';

/** What staff are told on every page, for as long as it holds. */
export async function bannersFor({ workspace }: Visit): Promise<Frame['banners']> {
  return workspace.mailServer
    ? []
    : [{ text: 'No mail server is set up, so no mail goes out. Copy links and send them yourself.' }];
}
