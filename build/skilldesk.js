#!/usr/bin/env node
import { isNewEnough, restartUnderNewerNode } from './launcher/node.js';
import { buildWhenStale, installPackages, isCheckout } from './launcher/project.js';
import { runMain } from './launcher/shell.js';

await runMain(async () => {
  // Only serving needs SQLite, and with it a newer Node.
  if (process.argv[2] === 'serve' && !isNewEnough(process.versions.node)) {
    return restartUnderNewerNode();
  }
  if (isCheckout) {
    await installPackages();
    await buildWhenStale();
  }
  await import(new URL('../out/main/cli.js', import.meta.url).href);
  return undefined;
});
