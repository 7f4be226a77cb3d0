import { expect, test } from 'vitest';
import { hashPassword, isPassword } from './passwords.ts';

test('a password is hashed at the full cost by default, and is checked at the cost that it was stored with', async () => {
  const stored = await hashPassword('a long enough password');
  expect(stored).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(await isPassword('a long enough password', stored, { N: 2, r: 1, p: 1 })).toBe(true);
});
