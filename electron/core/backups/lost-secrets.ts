import type { BackupOverview } from '#shared/backups/routes.ts';
import type { Context } from '../context.ts';
import { mcpServers } from '../mcp/tables.ts';
import { profiles } from '../models/tables.ts';
import { webhooks } from '../webhooks/tables.ts';

/** What was sealed under another key file. A member's own servers say so to that member. */
export function findLostSecrets({ db, vault }: Context): BackupOverview['lostSecrets'] {
  const { id, name, sealedTarget, sealedOauth } = mcpServers;
  const holders = {
    mcp: db.select({ id, name, first: sealedTarget, second: sealedOauth }).from(mcpServers).all(),
    model: db
      .select({
        id: profiles.id,
        name: profiles.presetName,
        first: profiles.sealedKey,
        second: profiles.sealedKey,
      })
      .from(profiles)
      .all(),
    webhook: db
      .select({
        id: webhooks.id,
        name: webhooks.name,
        first: webhooks.sealedUrl,
        second: webhooks.sealedSecret,
      })
      .from(webhooks)
      .all(),
  };
  const isLost = (sealed: string | null) => sealed !== null && !vault.opens(sealed);
  return (['mcp', 'model', 'webhook'] as const).flatMap((kind) =>
    holders[kind]
      .filter(({ first, second }) => isLost(first) || isLost(second))
      .map((row) => ({ ...row, kind })),
  );
}
