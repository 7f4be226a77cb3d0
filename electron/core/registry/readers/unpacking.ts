import type { Obstacle } from '#shared/registry/checks/reading.ts';

/** A file inside another. It has no bytes if it could not be unpacked. */
export type Member = { path: string; executable?: boolean } & (
  { bytes: Buffer } | { obstacle: Obstacle }
);

/** What was taken out of one container. */
export interface Unpacked {
  members: Member[];
  /**
   * The container's bytes without the members' content: names, comments, and whatever was added to
   * it.
   */
  rest: Buffer;
  obstacle?: Obstacle;
}

/** What one file of a skill, with all that is nested in it, may still use of its limits. */
export interface UnpackBudget {
  bytes: number;
  entries: number;
  /** The deadline is a time of `performance.now()`. */
  deadline: number;
}

type Inflate = (packed: Buffer, options: { maxOutputLength: number; info: true }) => unknown;

/** Runs one of zlib's functions within the budget. `used` is how much of the input it took. */
export function inflateWithin(
  budget: UnpackBudget,
  inflate: Inflate,
  packed: Buffer,
): { bytes: Buffer; used: number } | { obstacle: Obstacle } {
  if (budget.bytes <= 0) return { obstacle: 'too-large' };
  if (performance.now() > budget.deadline) return { obstacle: 'too-slow' };
  try {
    const options = { maxOutputLength: budget.bytes, info: true } as const;
    // Node's types do not know what `info` does to the result.
    const { buffer, engine } = inflate(packed, options) as {
      buffer: Buffer;
      engine: { bytesWritten: number };
    };
    budget.bytes -= buffer.length;
    // A short result is a slice of a 16 KB buffer, which it would keep in memory.
    return { bytes: Buffer.from(buffer), used: engine.bytesWritten };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') {
      return { obstacle: 'damaged' };
    }
    budget.bytes = 0;
    return { obstacle: 'too-large' };
  }
}
