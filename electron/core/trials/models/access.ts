import { requireAccount } from '#core/identity/accounts/queries.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import { failure } from '#shared/trials/errors.ts';
import { addressOf, PROVIDER_FACTS } from '#shared/trials/models/providers.ts';
import type { ModelAccess } from '#shared/trials/models/schemas.ts';
import type { Context } from '../context.ts';
import type { Endpoint } from './client/endpoint.ts';
import { usableProfiles } from './queries.ts';
import type { ProfileRow } from './tables.ts';

/** Below this length, four characters would tell too much of a key. */
const HINTED_LENGTH = 20;

export const BLANK_ACCESS = { kind: 'chat', baseUrl: '', apiKey: '' } as const;

export function endpointOf({ vault, outgoing }: Context, row: ProfileRow): Endpoint {
  return {
    ...row,
    outgoing,
    name: row.presetName,
    apiKey: row.sealedKey ? vault.open(row.sealedKey) : '',
  };
}

/**
 * The profile is read again for each request, so that taking it from an account stops work that has
 * begun.
 */
export function currentEndpoint(context: Context, accountId: string, profileId: string): Endpoint {
  if (requireAccount(context.db, accountId).status !== 'active') throw failure('account_disabled');
  const profile = usableProfiles(context.db, accountId).find(({ id }) => id === profileId);
  if (!profile) throw failure('model_withdrawn');
  return endpointOf(context, profile);
}

/** Checks the fields together. Returns whether the key is a mask, which stands for the stored one. */
export function checkAccess(wanted: ModelAccess, stored?: ProfileRow): { keepsKey: boolean } {
  const { label, address, draws } = PROVIDER_FACTS[wanted.provider];
  if (!address && !wanted.baseUrl) throw failure('profile_address_needed');
  if (wanted.kind === 'image' && !draws) throw failure('profile_cannot_draw', { provider: label });

  const keepsKey = wanted.apiKey.startsWith(MASK);
  const isSameDestination =
    stored?.provider === wanted.provider && addressOf(stored).base === addressOf(wanted).base;
  if (keepsKey && !(isSameDestination && stored.sealedKey)) throw failure('profile_key_needed');
  return { keepsKey };
}

export function sealKey({ vault }: Context, apiKey: string) {
  const hint = apiKey.length >= HINTED_LENGTH ? apiKey.slice(-4) : '';
  return { sealedKey: apiKey ? vault.seal(apiKey) : null, apiKeyMasked: apiKey && MASK + hint };
}
