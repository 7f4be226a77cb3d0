/** Lists an error, its cause, that one's cause, and so on. */
export function causeChainOf(error: unknown): Error[] {
  if (!(error instanceof Error)) return [];
  const { data } = error as { data?: { cause?: unknown } };
  return [error, ...causeChainOf(error.cause ?? data?.cause)];
}

/** Returns the system's short name for a network failure, such as ECONNRESET. */
export function codeOf(thrown: unknown): string {
  const { code, message = '' } = (causeChainOf(thrown).at(-1) ??
    {}) as Partial<NodeJS.ErrnoException>;
  return typeof code === 'string' ? code : message;
}
