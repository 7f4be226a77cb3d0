import type { Copy } from './schemas.ts';

export function isAdoptable({ status, reason }: Copy): boolean {
  return status === 'unmanaged' || reason === 'invalid';
}
