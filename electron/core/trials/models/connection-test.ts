import { MASK } from '#shared/platform/api/mask.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import type { UnsavedProfile } from '#shared/trials/models/routes.ts';
import type { ConnectionTest } from '#shared/trials/models/schemas.ts';
import type { Context } from '../context.ts';
import { BLANK_ACCESS, checkAccess, endpointOf } from './access.ts';
import { loadClient } from './client/load.ts';
import { requireProfile } from './queries.ts';

/** The test allows time for a local server to load its model, or for one image. */
const TIMEOUT_MS = 2 * MINUTE_MS;

/** The test request offers a tool, since a model that takes none can load no skill. */
const GREETING = {
  instructions: '',
  messages: [{ role: 'user' as const, content: 'Say OK.' }],
  tools: [
    {
      name: 'wait',
      description: 'Does nothing.',
      inputSchema: { type: 'object', properties: { reason: { type: 'string' } } },
    },
  ],
  parameters: { maxOutputTokens: 16 },
};

export function testProfile(context: Context, id: string) {
  const row = requireProfile(context.db, id);
  return testUnsaved(context, { ...row, apiKey: row.sealedKey ? MASK : '' });
}

export async function testUnsaved(
  context: Context,
  given: UnsavedProfile,
): Promise<ConnectionTest> {
  const access = { ...BLANK_ACCESS, ...given };
  const stored = given.id === undefined ? undefined : requireProfile(context.db, given.id);
  const { keepsKey } = checkAccess(access, stored);
  const { ask, draw } = await loadClient();

  const started = performance.now();
  const durationMs = () => Math.round(performance.now() - started);
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), context.replyWriters.closing]);
  try {
    const apiKey = keepsKey && stored ? endpointOf(context, stored).apiKey : access.apiKey;
    const endpoint = { ...access, apiKey, name: access.modelId, outgoing: context.outgoing };
    const how = { signal, retries: 0 };
    await (access.kind === 'chat'
      ? ask(endpoint, GREETING, how)
      : draw(endpoint, 'A blue dot', how));
    return { ok: true, durationMs: durationMs(), failure: null };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { ok: false, durationMs: durationMs(), failure: error.toBody() };
  }
}
