const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'", '#x60': '`', '#x3D': '=' };

/** What a reader sees of a page. */
const textOf = (html) =>
  html
    .replace(/<[^>]+>/g, ' ')
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ');

function bodyOf(fields) {
  const pairs = Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  if (!pairs.some(([, value]) => value?.content)) return new URLSearchParams(pairs);
  const body = new FormData();
  for (const [name, value] of pairs) {
    if (value?.content) body.append(name, new Blob([value.content]), value.name);
    else body.append(name, value);
  }
  return body;
}

/** A visitor with no script: it keeps cookies, and follows no redirect. A file is posted as { name, content }. */
export function clientOf(url, cookies = new Map()) {
  let csrf = null;
  async function request(path, { headers, ...options } = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(new URL(path, url), {
      redirect: 'manual',
      headers: { cookie, ...headers },
      ...options,
    });
    for (const [, name, value] of response.headers.getSetCookie().map((line) => /^([^=]+)=([^;]*)/.exec(line))) {
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const type = response.headers.get('content-type') ?? '';
    const html = type.startsWith('text/html') ? bytes.toString() : '';
    const json = type.startsWith('application/json') && bytes.length > 0 ? JSON.parse(bytes) : undefined;
    const { status } = response;
    return {
      status,
      headers: response.headers,
      location: response.headers.get('location'),
      bytes,
      html,
      text: textOf(html),
      json,
    };
  }

  async function post(path, fields = {}, headers = {}) {
    // The page that offers a refused form again has a token, whoever asks.
    const refused = csrf ?? (await request('/sign-out', { method: 'POST', body: bodyOf({ a: 'b' }) })).html;
    csrf ??= /name="_csrf" value="([^"]+)"/.exec(refused)[1];
    return request(path, { method: 'POST', headers, body: bodyOf({ _csrf: csrf, ...fields }) });
  }
  return { cookies, request, get: request, post };
}
