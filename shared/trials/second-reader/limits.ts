/** docs/limits.md lists these for users. */
export const READER_LIMITS = {
  /** The characters in one part, line numbers included. Small local models take this much. */
  partLength: 40_000,
  parts: 40,
  claimsPerPart: 30,
  linesPerClaim: 40,
  claimLength: 400,
  quoteLength: 300,
} as const;

export const DEFAULT_DAILY_TOKENS = 2_000_000;
