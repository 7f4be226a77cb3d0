import { defineHook, defineQuestion } from '#core/platform/hooks.ts';
import type { ItemCounts } from '#shared/identity/workspaces/item-counts.ts';

/** Emitted after an account's row is deleted, and with it all rows that refer to it. */
export const accountDeleted = defineHook<{ id: string }>('accountDeleted');

export const workspaceDeleted = defineHook<{ id: string }>('workspaceDeleted');

/** Asks how many items a workspace holds, by the workspace's id. */
export const workspaceItemCounts = defineQuestion<string, ItemCounts>('workspaceItemCounts');

/** Asks how much has been pushed with a publish key, by the key's id. */
export const keyUsage = defineQuestion<string, { submissionCount: number; pendingCount: number }>(
  'keyUsage',
);
