import type { Services as Earlier } from '#core/mcp/domain.ts';
import { own, type Domain, type ServicesOf } from '#core/platform/domain-types.ts';
import { recallLifted, skillPublished, skillPurged } from '#core/registry/hooks.ts';
import type { names } from '#shared/delivery/contract.ts';
import { forgetOrphanHoldings } from './channels/holdings.ts';
import { createMarketplace } from './channels/marketplace.ts';
import { distributionOperations } from './channels/service.ts';
import { archives, holdings } from './channels/tables.ts';
import { computerOperations, updateAfterPublishing } from './computer/service.ts';
import { scheduleUpdate } from './computer/settings.ts';
import { computerFolders } from './computer/tables.ts';
import type { Context } from './context.ts';

export const delivery = {
  services: {
    computer: computerOperations,
    distribution: distributionOperations,
    marketplace: createMarketplace,
  },
  tables: [
    own(archives, { topic: null }),
    own(holdings, { topic: 'installs' }),
    own(computerFolders, { topic: 'installs' }),
  ],
  jobs: { 'computer.update': updateAfterPublishing },
  listeners: [
    skillPublished.on((tx, { data: { name, version }, actor, now }) =>
      scheduleUpdate(tx, actor, { name, version }, now),
    ),
    skillPurged.on((tx, { digests }) => forgetOrphanHoldings(tx, digests)),
    recallLifted.on((tx, { digest }) => forgetOrphanHoldings(tx, [digest])),
  ],
  start: [],
  exports: [],
  carryOver: [],
  belongings: null,
} satisfies Domain<Context, typeof names>;

/** The services of this domain and of those before it. */
export type Services = Earlier & ServicesOf<typeof delivery.services>;
