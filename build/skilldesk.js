#!/usr/bin/env node
import { isNewEnough, restartUnderNewerNode } from './launcher/node.js';
import { buildWhenStale, installPackages, isCheckout } from './launcher/project.js';
import { runMain } from './launcher/shell.js';

/** Only these need a newer Node. */
const NEED_SQLITE = ['serve', 'backup', 'restore', 'verify', 'export'];

await runMain(async () => {
  if (NEED_SQLITE.includes(process.argv[2] ?? '') && !isNewEnough(process.versions.node)) {
    return restartUnderNewerNode();
  }
  if (isCheckout) {
    await installPackages();
    await buildWhenStale();
  }
  await import(new URL('../out/main/cli.cjs', import.meta.url).href);
  return undefined;
});
