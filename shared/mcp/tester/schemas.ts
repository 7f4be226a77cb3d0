import { z } from 'zod';
import { nameSchema, timeSchema } from '#shared/platform/api/fields.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { LongInteger } from '#shared/platform/long-integers.ts';
import { findingSchema } from '#shared/registry/findings/finding.ts';
import { problemSchema } from '../servers/problems.ts';
import { jsonObjectSchema, SIDE_EFFECT_LEVELS, toolSchema } from '../servers/schemas.ts';

export const STEPS = [
  'address',
  'connection',
  'tls',
  'authorization',
  'protocol',
  'listing',
] as const;

/** `stateless` is revision 2026-07-28. `handshake` is every earlier one. */
export const GENERATIONS = ['stateless', 'handshake'] as const;

const stepSchema = z.object({
  name: z.enum(STEPS),
  status: z.enum(['waiting', 'running', 'passed', 'failed', 'skipped']),
  durationMs: z.int().nullable(),
  detail: z.string(),
});

const diagnosisSchema = z.object({
  ok: z.boolean(),
  steps: z.array(stepSchema),
  problem: problemSchema.nullable().describe('Why a step failed, or why the connection ended'),
  warnings: z.array(problemSchema),
  generations: z.array(
    z.object({
      name: z.enum(GENERATIONS),
      works: z.boolean(),
      protocolVersion: z.string().nullable(),
      problem: problemSchema.nullable(),
    }),
  ),
  protocolVersion: z.string().nullable().describe('The one in use'),
  serverInfo: z.object({ name: z.string(), version: z.string() }).nullable(),
  instructions: z.string(),
  capabilities: z.array(z.string()),
  stderr: z.string().describe('The last lines from a stdio server'),
  exitCode: z.int().nullable().describe('Of a stdio server that ended by itself'),
});

export const questionSchema = z.object({
  id: z.string(),
  message: z.string(),
  requestedSchema: jsonObjectSchema.optional(),
  url: z.string().optional().describe('A page to visit, in place of a form'),
});

const longIntegerSchema = z
  .instanceof(LongInteger, { error: FIELD_PROBLEMS.not_whole })
  .meta({ type: 'integer' });

export const answerSchema = z.strictObject({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z
    .record(
      z.string(),
      z.union([z.string(), z.number(), longIntegerSchema, z.boolean(), z.array(z.string())]),
    )
    .optional(),
});

export const connectionSchema = z.object({
  state: z
    .enum(['connecting', 'connected', 'failing', 'disconnected'])
    .describe('`failing` is still open, but a later attempt to reach the server has failed'),
  diagnosis: diagnosisSchema.nullable(),
  questions: z.array(questionSchema).describe('Elicitations that wait for an answer'),
});

export const logEntrySchema = z.object({
  id: z.int(),
  kind: z.enum(['sent', 'received', 'http', 'stdout', 'stderr']),
  summary: z.string(),
  text: z.string(),
  createdAt: timeSchema,
});

export const inspectedToolSchema = z.object({
  name: z.string(),
  definition: toolSchema,
  held: z.boolean(),
  sideEffectLevel: z.enum(SIDE_EFFECT_LEVELS),
  tokenCost: z.int(),
  warnings: z.array(findingSchema),
});

/** Only a model's calls are ever `queued` or `denied`. */
export const CALL_STATUSES = [
  'queued',
  'running',
  'success',
  'error',
  'uncertain',
  'denied',
] as const;

export const newCallSchema = z.strictObject({
  tool: z.string().min(1),
  arguments: jsonObjectSchema.default({}),
  confirmed: z.boolean().optional().describe('Needed for a tool that may be irreversible'),
  replayOf: z.string().optional().describe('The earlier call that this one repeats'),
  wait: z.boolean().optional().describe('Answers only once the call has ended'),
});

export const callChangesSchema = z.strictObject({
  savedName: nameSchema.nullable().describe('A call with a name is kept for good'),
});

export const callSummarySchema = z.object({
  id: z.string(),
  toolName: z.string(),
  status: z.enum(CALL_STATUSES).describe('`uncertain`: it was sent, and its outcome is unknown'),
  sideEffectLevel: z.enum(SIDE_EFFECT_LEVELS),
  savedName: z.string().nullable(),
  replayOf: z.string().nullable(),
  attemptNo: z.int(),
  durationMs: z.int(),
  startedAt: timeSchema,
  finishedAt: timeSchema.nullable(),
});

const progressSchema = z.object({
  progress: z.number(),
  total: z.number().optional(),
  message: z.string().optional(),
});

export const callSchema = callSummarySchema.extend({
  arguments: jsonObjectSchema,
  result: jsonObjectSchema.nullable(),
  problem: problemSchema.nullable(),
  outputCheck: z
    .object({ matches: z.boolean(), problem: problemSchema.nullable() })
    .nullable()
    .describe('The structured content against the output schema, if the tool has one'),
  progress: progressSchema.nullable(),
});

export type StepName = (typeof STEPS)[number];
export type Generation = (typeof GENERATIONS)[number];
export type Diagnosis = z.infer<typeof diagnosisSchema>;
export type Question = z.infer<typeof questionSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type ConnectionState = z.infer<typeof connectionSchema>;
export type LogEntry = z.infer<typeof logEntrySchema>;
export type InspectedTool = z.infer<typeof inspectedToolSchema>;
export type NewCall = z.infer<typeof newCallSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type CallSummary = z.infer<typeof callSummarySchema>;
export type ToolCall = z.infer<typeof callSchema>;
