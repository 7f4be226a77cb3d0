import { expect, test } from 'vitest';
import { CHINESE_PROBLEMS } from '#renderer/mcp/servers/problems.zh.ts';
import { CHINESE_FINDINGS } from '#renderer/registry/findings/findings.zh.ts';
import { i18n } from '#renderer/ui/translate.ts';
import { ERRORS } from '#shared/app/contract.ts';
import { PROBLEMS } from '#shared/mcp/servers/problem-messages.ts';
import { FINDINGS } from '#shared/registry/findings/messages.ts';

import.meta.glob('../**/words.ts', { eager: true });

const CHINESE_ERRORS = Object.assign(
  {},
  ...Object.values(import.meta.glob('../**/errors.zh.ts', { eager: true })).flatMap(Object.values),
);

const placeholdersOf = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();
const { en, zh } = i18n.messages.value;

test('both languages fill in the same values', () => {
  const differing = Object.keys(en).filter(
    (key) => String(placeholdersOf(en[key])) !== String(placeholdersOf(zh[key])),
  );
  expect(Object.keys(en).length).toBeGreaterThan(200);
  expect(differing).toEqual([]);
});

test.for(['en', 'zh'])('every message in %s compiles, and never calls anything safe', (locale) => {
  for (const [key, text] of Object.entries(i18n.messages.value[locale])) {
    const values = Object.fromEntries(placeholdersOf(text).map((name) => [name, 2]));
    const expected = text
      .split(' | ')
      .at(-1)
      .replace(/\{\w+\}/g, '2');
    expect(i18n.t(key, { ...values, count: 2 }, { locale })).toBe(expected);
    expect(text).not.toMatch(/\bsafe\b|安全/i);
  }
});

test.for([
  ['error', ERRORS, CHINESE_ERRORS],
  ['finding', FINDINGS, CHINESE_FINDINGS],
])('each %s in Chinese uses only values that the server sends', ([, catalog, translations]) => {
  for (const [code, [, english]] of Object.entries(catalog)) {
    expect(translations[code], `The Chinese for ${code}`).toBeDefined();
    expect(placeholdersOf(english), code).toEqual(
      expect.arrayContaining(placeholdersOf(translations[code])),
    );
  }
});

test('each problem with an MCP server names the same values in Chinese', () => {
  for (const [code, [cause]] of Object.entries(PROBLEMS)) {
    expect(placeholdersOf(CHINESE_PROBLEMS[code][0]), code).toEqual(placeholdersOf(cause));
  }
});
