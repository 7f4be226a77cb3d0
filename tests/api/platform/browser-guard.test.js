import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { openRequest } from '#tests/helpers/raw-request.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';

const { url, admin } = await shareRegistry();

// Only the headers vary: every request goes to the test's own server.
test.for([
  [{ host: 'LocalHost:7455' }, 200],
  [{ host: '192.0.2.7:7455' }, 200],
  [{ host: '[::1]:7455' }, 200],
  [{ host: hostname() }, 200],
  [{ host: 'rebound.example' }, 403, 'host_not_allowed'],
  [{ host: 'localhost.rebound.example' }, 403, 'host_not_allowed'],
  [{ host: 'rebound.example', 'x-forwarded-host': 'localhost' }, 403, 'host_not_allowed'],
  [{ host: 'localhost:7455', origin: 'http://localhost:7455' }, 200],
  [{ host: 'localhost:7455', origin: 'http://localhost:3000' }, 403, 'origin_not_allowed'],
  [{ origin: 'https://other.example' }, 403, 'origin_not_allowed'],
  [{ origin: 'null' }, 403, 'origin_not_allowed'],
])('%j gets %i', async ([headers, status, code]) => {
  for (const path of ['/healthz', '/admin/v1/settings']) {
    const { request, answer } = openRequest(url + path, {
      headers: { authorization: `Bearer ${admin.token}`, ...headers },
    });
    request.end();
    expect(outcomeOf(await answer)).toEqual([status, code]);
  }
});

test('answers forbid framing and caching, and offer other sites nothing', async () => {
  const { headers } = await admin.get('/admin/v1/settings');
  expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect(headers.get('cache-control')).toBe('no-store');
  expect([headers.get('access-control-allow-origin'), headers.get('set-cookie')]).toEqual([
    null,
    null,
  ]);
});
