import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { CHINESE_ERRORS as IDENTITY_ERRORS } from '#renderer/identity/errors.zh.ts';
import { ApiError, describeFailure, fieldErrorsOf } from '#renderer/platform/errors.ts';
import { domains } from '#renderer/platform/registered-domains.ts';
import { CHINESE_ERRORS as TRIALS_ERRORS } from '#renderer/trials/errors.zh.ts';
import { locale } from '#renderer/ui/translate.ts';
import { routes } from '#shared/app/contract.ts';
import { because } from '#shared/platform/errors/causes.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { makeCertificate } from '#tests/helpers/certificate.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { KEYS } from '#tests/helpers/review.js';
import { SHARING, startSharing } from '#tests/helpers/team.js';

// The page registers every domain as it starts. These tests need the Chinese errors of two.
domains.push(...[IDENTITY_ERRORS, TRIALS_ERRORS].map((errors) => ({ errors, extensions: [] })));

function inChinese(describe) {
  locale.value = 'zh';
  try {
    return describe();
  } finally {
    locale.value = 'en';
  }
}

/** Every schema and check inside a schema. */
function partsOf(value, found = new Set()) {
  if (value === null || typeof value !== 'object' || found.has(value)) return found;
  if (value._zod) found.add(value);
  const isLazy = value instanceof z.ZodLazy;
  for (const inner of isLazy ? [value._zod.innerType] : Object.values(value._zod?.def ?? value)) {
    partsOf(inner, found);
  }
  return found;
}

test('every pattern and refinement of every request has a sentence of the catalog', () => {
  const sentences = Object.values(FIELD_PROBLEMS);
  const checks = Object.values(routes)
    .flatMap((group) => Object.values(group))
    .flatMap(({ method, path, query, body }) =>
      [...partsOf([query, body])].map(({ _zod: { def } }) => ({ def, route: `${method} ${path}` })),
    )
    .filter(({ def }) => def.error || def.check === 'custom' || def.format === 'regex');
  const raw = checks.filter(({ def }) => !sentences.includes(def.error?.({})));
  expect(checks.length).toBeGreaterThan(100);
  expect(raw.map(({ route, def }) => `${route}: ${def.error?.({}) ?? def.pattern}`)).toEqual([]);
});

test('a refused value comes with its field, its kind, its limit and a sentence in each language', async () => {
  const { admin } = await startRegistry();
  const tag = { action: 'tag', ids: ['any'], add: ['x'.repeat(200)] };
  for (const [answer, problem, chinese] of [
    [
      admin.post(routes.organize.bulk.path, tag),
      { field: 'add.0', kind: 'entry_too_long', limit: expect.any(Number) },
      /^每一项最多只能有 \d+ 个字符。$/,
    ],
    [admin.patch(SHARING, { hostName: 'a b' }), { field: 'hostName', kind: 'host_name' }, /主机名/],
    [admin.patch(SHARING, { publicUrl: 'a' }), { kind: 'public_address' }, /请填写地址/],
    [admin.patch(SHARING, { port: 70_000 }), { kind: 'too_large', limit: 65_535 }, /65535/],
    [admin.patch(SHARING, { port: 1.5 }), { kind: 'not_whole' }, /整数/],
    [admin.patch(SHARING, { trustedProxies: ['all'] }), { kind: 'ip_range' }, /IP 地址/],
    [admin.patch(SHARING, { prot: 1 }), { field: 'prot', kind: 'unknown' }, /没有这个字段/],
    [admin.patch(SHARING, []), { field: '', kind: 'not_object' }, /JSON 对象/],
    [admin.post(KEYS, {}), { field: 'name', kind: 'required' }, /请填写此项/],
    [admin.post(KEYS, { name: 'CI', expiresAt: 1 }), { kind: 'in_the_past' }, /过去/],
    [admin.get(`${KEYS}?sort_order=up`), { choices: 'asc, desc' }, /asc, desc/],
    [admin.post(routes.organize.bulk.path, { action: 'x' }), { kind: 'not_a_choice' }, /tag/],
  ]) {
    const { error } = (await answer).body;
    expect(error).toMatchObject({ code: 'invalid_request', fields: [problem] });
    expect(error.message).toBe(`The request is not valid. ${error.details.problems}`);
    expect(error.message).toContain(error.fields[0].message);
    expect(inChinese(() => fieldErrorsOf(new ApiError(400, error)))[0].text).toMatch(chinese);
    expect(describeFailure(error)).toBe(`A value was not accepted. ${error.fields[0].message}`);
  }
});

test.for([
  ['mcp_config_syntax', 'text'],
  ['path_denied', 'path'],
  ['database_foreign', 'path'],
  ['image_unsupported', 'exampleImageUrl'],
  ['profile_address_needed', 'baseUrl'],
  ['busy', undefined],
])('%s is shown beside the field %s', ([code, field]) => {
  expect(fieldErrorsOf(new ApiError(400, { code, message: 'No.' }))[0]?.field).toBe(field);
});

test('a certificate that cannot be used is explained beside the file that is at fault', async () => {
  const { admin } = await startRegistry();
  await startSharing(admin);
  const good = makeCertificate();
  const text = join(temporaryFolder(), 'notes.txt');
  writeFileSync(text, 'Hello');
  for (const [change, field, english, chinese] of [
    [{ certificateFile: `${text}.pem` }, 'certificateFile', 'There is no file', '没有'],
    [{ certificateFile: text }, 'certificateFile', 'holds no certificate', '格式的证书'],
    [{ keyFile: text }, 'keyFile', 'holds no private key', '格式的私钥'],
    [{ keyFile: makeCertificate().keyFile }, 'keyFile', 'another certificate', '另一张证书'],
  ]) {
    const { error } = (await admin.patch(SHARING, { ...good, ...change })).body;
    expect(fieldErrorsOf(new ApiError(409, error))).toEqual([
      { field, text: expect.stringContaining(english) },
    ]);
    expect(inChinese(() => describeFailure(error))).toContain(chinese);
  }
});

test.for([
  ['ECONNREFUSED', 'Nothing is listening'],
  ['EAI_AGAIN', 'name is not known'],
  ['UND_ERR_CONNECT_TIMEOUT', 'in time'],
  ['DEPTH_ZERO_SELF_SIGNED_CERT', 'not issued by an authority'],
  ['ERR_TLS_CERT_ALTNAME_INVALID', 'for another name'],
  ['CERT_HAS_EXPIRED', 'has expired'],
  ['ERR_SSL_WRONG_VERSION_NUMBER', 'does not answer in https'],
  ['ERR_SSL_TLSV1_ALERT_INTERNAL_ERROR', 'No encrypted connection'],
  ['ENEVER_HEARD_OF', 'The connection failed.'],
])('%s is told as a sentence', ([code, english]) => {
  const details = { name: '模型', ...because(code) };
  expect(details.why).toContain(english);
  const chinese = inChinese(() => describeFailure({ code: 'model_unreachable', details }));
  expect(chinese.replace(/localhost|Skilldesk|https?/g, '')).not.toMatch(/[a-z]/i);
});
