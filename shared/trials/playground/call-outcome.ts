import type { ToolUse } from './turn-schemas.ts';

/** `denied` is any call that was never sent. Only one with no problem was refused by its user. */
export function wasPrevented({ status, problem }: Pick<ToolUse, 'status' | 'problem'>): boolean {
  return status === 'denied' && problem !== null;
}
