import { HOUR_MS, MB } from '#shared/platform/limits.ts';

/** docs/limits.md lists these for users. */
export const PLAYGROUND_LIMITS = {
  /** The length of a message or a persona, as typed and once its variables are filled. */
  textLength: 200_000,
  cardLength: 8000,
  valueLength: 20_000,
  variablesPerScope: 100,
  /** The most turns in all branches of a conversation together. */
  turns: 500,
  repliesPerTurn: 50,
  /** The most replies that may be written for one account at one time. */
  repliesAtOnce: 6,
  skills: 50,
  /** This is the most tools that OpenAI takes. */
  tools: 128,
  steps: 50,
  /** The most calls that are made in one step. The model is told to ask again for the rest. */
  callsPerStep: 20,
  callsPerAnswer: 100,
  /** What a model may write in one step, and be handed from one call. */
  answerLength: 500_000,
  resultLength: 100_000,
  /** All that a provider may send for one request. An image comes as base64. */
  responseBytes: 64 * MB,
  consentMs: HOUR_MS,
  triggerCases: 50,
  triggerLength: 4000,
  triggerRunsKept: 20,
  /** The most published skills that are offered beside a candidate. */
  rivals: 100,
} as const;

export const DEFAULT_STEPS = 10;
