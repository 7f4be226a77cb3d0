import nodeModule from 'node:module';
import { join } from 'node:path';
import envPaths from 'env-paths';

/** After this time, a start has loaded all the code that it needs. */
const SETTLED_MS = 5000;

/**
 * Keeps the compiled form of what is loaded after this, which is a quarter of a start. It goes in the
 * user's own cache, since Node's default place is one that other users can write to.
 */
export function keepCompiledCode(): void {
  // The client commands run on Node 20, which has no such cache.
  if (!Object.hasOwn(nodeModule, 'enableCompileCache')) return;
  // Worker threads take the cache's folder from the environment.
  const folder = (process.env.NODE_COMPILE_CACHE ??= join(
    envPaths('skilldesk', { suffix: '' }).cache,
    'compiled',
  ));
  nodeModule.enableCompileCache(folder);
  // Node would flush the cache on exit, which Electron skips.
  setTimeout(nodeModule.flushCompileCache, SETTLED_MS).unref();
}
