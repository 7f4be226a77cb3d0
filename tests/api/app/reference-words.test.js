import { expect, test } from 'vitest';
import { CHINESE_DESCRIPTIONS } from '#renderer/app/reference/descriptions.ts';
import { operationsOf } from '#renderer/app/reference/openapi.ts';
import { describeApi } from '#server/app/openapi.ts';

test('each field’s description has its Chinese in a descriptions.zh.ts, and none is left over', async () => {
  const shown = new Set(
    operationsOf(await describeApi())
      .flatMap(({ parameters, body, answer }) => [...parameters, ...body, ...answer])
      .flatMap(({ description }) => description ?? []),
  );
  const translated = new Set(CHINESE_DESCRIPTIONS.keys());
  expect({
    missing: [...shown.difference(translated)],
    unused: [...translated.difference(shown)],
  }).toEqual({ missing: [], unused: [] });
});
