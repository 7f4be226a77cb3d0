import { join } from 'node:path';
import { app } from 'electron';
import { keepCompiledCode } from '#server/platform/compile-cache.ts';
import { dataFolderFrom } from '#server/platform/configuration.ts';

const folder = dataFolderFrom();

// Electron keeps its single-instance lock here, so there is one app for each data folder.
app.setPath('userData', join(folder, 'window'));

if (app.requestSingleInstanceLock()) {
  keepCompiledCode();
  void import('./run.ts').then(({ run }) => run(folder));
} else app.quit();
