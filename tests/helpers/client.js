import { zipOf } from './skills.js';

export const SUBMISSIONS = '/skills/registry/v1/submissions';

/** Calls a server with one credential. Every call resolves to `{status, headers, body}`. */
export function clientOf(url, token) {
  async function call(method, path, body, extraHeaders) {
    const isJson = body !== undefined && !(body instanceof FormData) && !Buffer.isBuffer(body);
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...extraHeaders,
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const { status, headers } = response;
    const answersJson = headers.get('content-type')?.startsWith('application/json');
    return { status, headers, body: answersJson ? JSON.parse(bytes.toString()) : bytes };
  }

  /** Pushes a zip's bytes, or files as `zipOf` takes them. */
  async function push(content, { query = '', message, meta } = {}) {
    const form = new FormData();
    const zip = Buffer.isBuffer(content) ? content : await zipOf(content);
    form.set('file', new Blob([zip]), 'skills.zip');
    if (message !== undefined) form.set('message', message);
    if (meta !== undefined) form.set('meta', JSON.stringify(meta));
    return call('POST', SUBMISSIONS + query, form);
  }

  return {
    token,
    call,
    push,
    get: (path) => call('GET', path),
    post: (path, body) => call('POST', path, body),
    put: (path, body) => call('PUT', path, body),
    patch: (path, body) => call('PATCH', path, body),
    delete: (path) => call('DELETE', path),
  };
}

export const ADMIN_TOKEN = 'an-admin-token-for-tests-0123456789';

/** The callers of a server that was started with ADMIN_TOKEN. */
export function callersOf(url) {
  const admin = clientOf(url, ADMIN_TOKEN);
  async function newKey(fields) {
    const { body } = await admin.post('/admin/v1/skill-keys', { name: 'CI', ...fields });
    return { ...clientOf(url, body.key), id: body.id };
  }
  return { url, admin, newKey };
}
