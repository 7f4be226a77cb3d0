export const EXIT = { accepted: 0, invalid: 1, usage: 2, server: 3, noVerdict: 4 } as const;

/** Ends a command with a message that says what to do. `code` is for scripts that read `--json`. */
export class Failure extends Error {
  readonly code: string;
  readonly exitCode: number;

  constructor(exit: keyof typeof EXIT, code: string, message: string) {
    super(message);
    this.code = code;
    this.exitCode = EXIT[exit];
  }
}

export function isFailure(error: unknown, ...codes: string[]): error is Failure {
  return error instanceof Failure && codes.includes(error.code);
}
