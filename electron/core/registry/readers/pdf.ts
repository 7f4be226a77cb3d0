import { once } from 'node:events';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { READ_LIMITS } from '#shared/platform/limits.ts';
import type { Obstacle } from '#shared/registry/checks/reading.ts';
import type { PdfContent, PdfRequest } from './pdf-thread.ts';
import type { UnpackBudget } from './unpacking.ts';

/** The PDFs of one push follow each other closely, and share a thread. */
const IDLE_MS = 1000;
const WATCH_MS = 50;

/**
 * Reads PDFs, one at a time, in a thread of their own. A small PDF can take any time and memory to
 * read, and only a thread can be stopped in the middle.
 */
export class PdfReader {
  #thread?: Worker;
  #idle?: NodeJS.Timeout;

  async read(bytes: Buffer, budget: UnpackBudget): Promise<PdfContent> {
    clearTimeout(this.#idle);
    const thread = (this.#thread ??= startThread());
    const stop = new AbortController();
    // A thread's own memory limit does not count its buffers.
    const ceiling = process.memoryUsage.rss() + READ_LIMITS.pdfMemoryBytes;
    const watch = setInterval(() => {
      if (performance.now() > budget.deadline) stop.abort('too-slow');
      else if (process.memoryUsage.rss() > ceiling) stop.abort('too-large');
    }, WATCH_MS);

    try {
      const request: PdfRequest = { data: new Uint8Array(bytes), maxBytes: budget.bytes };
      thread.postMessage(request);
      const [content] = (await once(thread, 'message', { signal: stop.signal })) as [PdfContent];
      this.#idle = setTimeout(() => {
        this.#end();
      }, IDLE_MS).unref();
      return content;
    } catch {
      this.#end();
      // The cause may lie with the machine, so the reading counts as one that can be tried again.
      budget.deadline = 0;
      const obstacle = (stop.signal.reason as Obstacle | undefined) ?? 'damaged';
      return { pages: [], properties: '', files: [], obstacle };
    } finally {
      clearInterval(watch);
      thread.unref();
    }
  }

  #end(): void {
    void this.#thread?.terminate();
    this.#thread = undefined;
  }
}

/** The thread's entry file lies beside this one, in the sources and in each bundle. */
function startThread(): Worker {
  const here = fileURLToPath(import.meta.url);
  // A failure that comes after the answer has nobody to tell.
  return new Worker(join(here, '..', `pdf-thread${extname(here)}`)).on('error', () => undefined);
}
