// Preloaded into the installer, which it kills just before the rename with the number KILL_AT.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { renameSync } = fs;
let count = 0;
fs.renameSync = (...paths) => {
  if (++count === Number(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
  renameSync(...paths);
};
syncBuiltinESMExports();
