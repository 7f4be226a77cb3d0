import type { ItemCounts } from '#shared/identity/workspaces/item-counts.ts';
import { t } from './words.ts';

/** Such as "2 skills, 1 prompt". Empty for none. */
export function describeCounts(counts: ItemCounts): string {
  return (['skills', 'prompts', 'mcpServers'] as const)
    .filter((kind) => counts[kind] > 0)
    .map((kind) => t(`count.${kind}`, { count: counts[kind] }))
    .join(t('comma'));
}
