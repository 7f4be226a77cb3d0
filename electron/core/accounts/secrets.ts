import { hash, randomBytes } from 'node:crypto';

/** 192 random bits in hex, which a double click selects whole and no shell needs quoted. */
export function newSecret(prefix: string): string {
  return prefix + randomBytes(24).toString('hex');
}

/** A fast hash is enough: unlike a password, a secret this long cannot be guessed. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}
