import { READ_LIMITS } from '#shared/platform/limits.ts';
import type { Reading } from '#shared/registry/checks/reading.ts';
import type { PdfReader } from './pdf.ts';
import { containerOf, type FileBytes } from './read.ts';

/** The reading of an archive, an Office file or a PDF. */
export interface Opened extends Reading {
  /** What the reading counts for against the limit of a push. */
  weight: number;
  timedOut: boolean;
}

/** What checking one entry costs, as the number of bytes of text that take as long. */
const ENTRY_BYTES = 1024;

/** Opens the containers of one push, one at a time, until the push's limits are used up. */
export class ContainerOpener {
  #bytes: number = READ_LIMITS.pushBytes;
  #ms: number = READ_LIMITS.pushMs;
  #pdfs?: PdfReader;
  readonly #recall;

  /** `recall` gives a reading that was made earlier, if there is one. */
  constructor(recall?: (file: FileBytes) => Opened | undefined) {
    this.#recall = recall;
  }

  /**
   * Returns undefined for a file that needs no opening, and null for one that the limits leave
   * unopened. A file that is opened at all gets a file's whole limits, so its reading depends on it
   * alone.
   */
  async open(file: FileBytes): Promise<Opened | null | undefined> {
    const format = containerOf(file);
    if (!format) return undefined;
    if (this.#bytes <= 0 || this.#ms <= 0) return null;
    const known = this.#recall?.(file);
    if (known) return this.#admit(known);

    const [{ open }, { PdfReader }] = await Promise.all([import('./open.ts'), import('./pdf.ts')]);
    const { fileBytes, fileEntries, fileMs } = READ_LIMITS;
    const started = performance.now();
    const budget = { bytes: fileBytes, entries: fileEntries, deadline: started + fileMs };
    const pdfs = (this.#pdfs ??= new PdfReader());
    const reading = await open(file, format, { budget, pdfs, depth: 1 });

    this.#ms -= performance.now() - started;
    const unpacked = fileBytes - Math.max(0, budget.bytes);
    const weight = unpacked + ENTRY_BYTES * (fileEntries - budget.entries);
    return this.#admit({ ...reading, weight, timedOut: performance.now() > budget.deadline });
  }

  /** A reading that was made earlier counts too, since checking its text takes time. */
  #admit(opened: Opened): Opened {
    this.#bytes -= opened.weight;
    return opened;
  }
}
