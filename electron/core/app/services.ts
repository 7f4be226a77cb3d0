import type { Domain, ServicesOf } from '#core/platform/domain-types.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import { mergeAll } from '#shared/platform/merge-all.ts';
import { accountRemovalOperations } from './account-removal.ts';
import { auditOperations } from './audit/service.ts';
import { backupOperations } from './backups/service.ts';
import type { Context } from './context.ts';
import { DOMAINS } from './domains.ts';

const DECLARED = mergeAll([
  ...DOMAINS.map(({ services }) => services),
  { accountRemoval: accountRemovalOperations, audit: auditOperations, backups: backupOperations },
]);

/** Gives every operation its context, so that callers need not hold one. */
export function createServices(context: Context) {
  const declared: Domain<Context, never>['services'] = DECLARED;
  return mapValues(declared, (feature) =>
    typeof feature === 'function'
      ? feature(context)
      : mapValues(feature, (operation) => operation.bind(undefined, context)),
  ) as ServicesOf<typeof DECLARED>;
}
