import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import { MB } from '#shared/platform/limits.ts';

/** Hashing at this cost takes 32 MB and about a fifth of a second, on a thread of the system's pool. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

export type PasswordCost = typeof COST;

const derive = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** The cost is stored with the hash, so that it can be raised without locking anyone out. */
export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16);
  const key = await keyOf(password, salt, cost);
  return ['scrypt', cost.N, cost.r, cost.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

/** Checking takes as long without a hash, so that the time does not tell which names exist. */
export async function isPassword(
  password: string,
  stored: string | null | undefined,
  usualCost = COST,
): Promise<boolean> {
  if (!stored) return hashPassword(password, usualCost).then(() => false);
  const [, N, r, p, salt = '', key = ''] = stored.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return timingSafeEqual(
    await keyOf(password, Buffer.from(salt, 'base64'), cost),
    Buffer.from(key, 'base64'),
  );
}

/**
 * The password is normalised, since keyboards and input methods differ in how they spell the same
 * characters.
 */
function keyOf(password: string, salt: Buffer, cost: PasswordCost): Promise<Buffer> {
  return derive(password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: 256 * MB });
}
