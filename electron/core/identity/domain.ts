import type { Services as Earlier } from '#core/platform/domain.ts';
import { own, type Domain, type ServicesOf } from '#core/platform/domain-types.ts';
import { clockWentBack, jobAccountId } from '#core/platform/jobs/hooks.ts';
import type { names } from '#shared/identity/contract.ts';
import { tokenOperations } from './accounts/api-tokens.ts';
import { carryAccess } from './accounts/carry-over.ts';
import { correctLifetimes } from './accounts/clock-back.ts';
import { inviteOperations } from './accounts/invites.ts';
import { readOwner } from './accounts/queries.ts';
import { countCredentials } from './accounts/removal.ts';
import { accountOperations } from './accounts/service.ts';
import { signInOperations } from './accounts/sign-in.ts';
import { accounts, accountTokens, invites } from './accounts/tables.ts';
import type { Context } from './context.ts';
import { deviceOperations } from './devices/service.ts';
import { deviceGrants } from './devices/tables.ts';
import { installTokenOperations } from './install-tokens/service.ts';
import { installTokens } from './install-tokens/tables.ts';
import { keyOperations } from './keys/service.ts';
import { publishKeys } from './keys/tables.ts';
import { carryAuthorities, carrySharing } from './sharing/carry-over.ts';
import { sharingOperations } from './sharing/service.ts';
import { workspaceOperations } from './workspaces/service.ts';
import { members, workspaces } from './workspaces/tables.ts';

export const identity = {
  services: {
    accounts: accountOperations,
    devices: deviceOperations,
    installTokens: installTokenOperations,
    invites: inviteOperations,
    keys: keyOperations,
    sharing: sharingOperations,
    signIn: signInOperations,
    tokens: tokenOperations,
    workspaces: workspaceOperations,
  },
  tables: [
    own(accounts, { topic: 'accounts' }),
    own(accountTokens, { topic: 'accounts', quiet: [accountTokens.lastUsedAt] }),
    own(invites, { topic: 'accounts' }),
    own(deviceGrants, { topic: null }),
    own(installTokens, { topic: 'accounts', quiet: [installTokens.lastUsedAt] }),
    own(publishKeys, { topic: 'keys' }),
    own(workspaces, { topic: 'accounts' }),
    own(members, { topic: 'accounts' }),
  ],
  jobs: {},
  listeners: [
    jobAccountId.answer((db) => readOwner(db).id),
    clockWentBack.on((tx, { now }) => correctLifetimes(tx, now)),
  ],
  start: [],
  exports: [],
  carryOver: [carryAccess, carrySharing, carryAuthorities],
  belongings: countCredentials,
} satisfies Domain<Context, typeof names>;

/** The services of this domain and of those before it. */
export type Services = Earlier & ServicesOf<typeof identity.services>;
