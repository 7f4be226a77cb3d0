import nodeModule from 'node:module';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** By then a start has run all that it runs. */
const SETTLED_MS = 5000;

/**
 * Keeps the compiled form of what is loaded after this, which is a quarter of a start. It goes in the
 * user's own cache, since Node's default place is one that other users can write to.
 */
export function keepCompiledCode(): void {
  // The client commands run on Node 20, which has no such cache.
  if (!Object.hasOwn(nodeModule, 'enableCompileCache')) return;
  // Worker threads take it from the environment.
  const folder = (process.env.NODE_COMPILE_CACHE ??= join(
    envPaths('skilldesk', { suffix: '' }).cache,
    'compiled',
  ));
  nodeModule.enableCompileCache(folder);
  // Node would do this on exit, which Electron skips.
  setTimeout(nodeModule.flushCompileCache, SETTLED_MS).unref();
}
