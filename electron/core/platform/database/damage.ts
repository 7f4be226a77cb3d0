import { asFailure } from './storage-failure.ts';

/** Whether an error says that some stored part is missing or unreadable, while the rest may be fine. */
export function isDamage(error: unknown): boolean {
  const code = asFailure(error)?.code ?? '';
  return ['blob_not_found', 'file_not_found', 'database_damaged'].includes(code);
}

/**
 * Skips what is damaged, so that damage to one skill leaves the others listed. `verify` names the
 * damage.
 */
export function unlessDamaged<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}
