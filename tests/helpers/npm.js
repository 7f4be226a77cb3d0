import { userInfo } from 'node:os';
import { join } from 'node:path';

/** The user's own npm settings say where packages come from. What `npm run` adds would aim npm at the checkout. */
export const npmEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?:package|lifecycle|config_(?:local_)?prefix)/.test(name),
    ),
  ),
  ...JSON.parse(process.env.SKILLDESK_TEST_NETWORK),
  npm_config_userconfig: process.env.npm_config_userconfig ?? join(userInfo().homedir, '.npmrc'),
};
