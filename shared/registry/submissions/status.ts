export const ITEM_STATUSES = [
  'pending',
  'approved',
  'rejected',
  'withdrawn',
  'superseded',
  'invalid',
  'unchanged',
] as const;

export type ItemStatus = (typeof ITEM_STATUSES)[number];

/** The states in which a push leaves a new item. */
export type InitialStatus = Extract<ItemStatus, 'pending' | 'invalid' | 'unchanged'>;

/** Everything that can happen to an item. `deleted` is no state: the item is gone. */
const TRANSITIONS: Record<ItemStatus, readonly (ItemStatus | 'deleted')[]> = {
  pending: ['approved', 'rejected', 'withdrawn', 'superseded'],
  approved: ['deleted'],
  rejected: ['deleted'],
  withdrawn: ['deleted'],
  superseded: ['deleted'],
  invalid: ['deleted'],
  unchanged: ['deleted'],
};

export function canMove(from: ItemStatus, to: ItemStatus | 'deleted'): boolean {
  return TRANSITIONS[from].includes(to);
}

/**
 * A submission is `pending` while any item is. After that it has its items' common status, or else
 * `done`.
 */
export function submissionStatus(items: { status: ItemStatus }[]): ItemStatus | 'done' {
  const [only, ...others] = new Set(items.map(({ status }) => status));
  if (items.some(({ status }) => status === 'pending')) return 'pending';
  return only && others.length === 0 ? only : 'done';
}
