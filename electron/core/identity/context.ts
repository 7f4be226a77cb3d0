import type { Context as Earlier } from '#core/platform/context.ts';
import type { PasswordCost } from './accounts/passwords.ts';

export type Context = Earlier & {
  /** Only tests set this, to add people quickly. */
  passwordCost?: PasswordCost;
};
