import type { ErrorTable } from './errors/app-error.ts';

/** A text in English and in Chinese. */
export type Label = readonly [english: string, chinese: string];

/** Who hears that a topic changed: all accounts, admins, or only the account that made the change. */
export type Audience = 'members' | 'admins' | 'account';

/** The names that a domain brings into the API. Each domain's `contract.ts` has these and its routes. */
export interface Names {
  errors: ErrorTable;
  /**
   * The audit actions, with what the log shows for each. The part before the dot is the kind of
   * thing acted on.
   */
  auditActions: Record<string, Label>;
  /** Labels for details of audit entries that the log shows as they are: text, lists, yes or no. */
  auditDetails?: Record<string, Label>;
  jobTypes: readonly string[];
  /** An event names the topics that changed, and a client reads again what it shows of them. */
  topics: Record<string, Audience>;
}

/** Each `contract.ts` adds its names here, so that code which handles any of them needs no import of a later domain. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface NamesByDomain {}

type Declared = NamesByDomain[keyof NamesByDomain];
type KeysOfEach<Tables> = Tables extends unknown ? keyof Tables : never;

export type ErrorCode = KeysOfEach<Declared['errors']>;
export type AuditAction = KeysOfEach<Declared['auditActions']>;
export type JobType = Declared['jobTypes'][number];
export type Topic = KeysOfEach<Declared['topics']>;
