import type { UnreadCode } from '#shared/registry/capabilities/schemas.ts';
import type { Ecosystem, Program } from './program/expressions.ts';
import type { Links } from './shell/sourcing.ts';
import type { Value } from './values.ts';

/**
 * One thing that code does, in any language. Readers report every one, and leave it to
 * `describeCode` to say which paths lie outside the working folder or hold credentials.
 */
export type Action =
  /** `url` may be a bare host. `data` is a body or an upload, and `headers` may hold a key. */
  | { kind: 'network'; url: Value; data?: Value; headers?: Value }
  | { kind: 'process'; program: Value }
  /** Runs or sources a file. It is no capability, but tells whether a download is run. */
  | { kind: 'run-file'; path: Value; data?: Value }
  | { kind: 'environment'; name: Value }
  | { kind: 'read'; path: Value }
  /** Asks a store that is no file, such as a keychain or `gh auth token`. */
  | { kind: 'credentials'; store: string }
  | { kind: 'write'; path: Value; data?: Value }
  | { kind: 'delete'; path: Value }
  | { kind: 'install'; name: Value; pinned: boolean; needed?: boolean }
  /** Imports a module that is not standard. It is a package, unless the skill has such a file. */
  | { kind: 'import'; module: string; ecosystem: Ecosystem }
  /** Runs code that it builds. `how` is the capability's target, such as `eval` or `LD_PRELOAD`. */
  | { kind: 'dynamic'; how?: string; code?: Value }
  | { kind: 'remote-instructions'; url: Value; pinned: boolean }
  /**
   * Code within code or a document: a fence, a hook, `sh -c`. `readFacts` reads it, and fills in
   * `effects`. With `keepsLines`, its first line is the effect's; otherwise all of it stands there.
   * `variables` are those that the script around it has set, and that it names.
   */
  | {
      kind: 'code';
      language: string;
      source: Value;
      keepsLines?: boolean;
      variables?: [name: string, value: Value][];
      effects?: Effect[];
    }
  | { kind: 'unread'; reason: UnreadCode['reason']; language?: string };

export type Effect = Action & { line: number; inDocument?: boolean };

/** What a reader makes of one text. */
export interface Reading {
  effects: Effect[];
  /** For shell and PowerShell, to join with the files that it sources. */
  links?: Links;
  /** The first line that the grammar could not parse. The file is then listed as unread. */
  unparsedLine?: number;
  /** Set if that is surely the code's fault and no gap in the grammar, which makes it a warning. */
  isInvalid?: boolean;
  /** For Python and JavaScript, to trace again together with the skill's other modules. */
  program?: Program;
}

export type Reader = (text: string) => Promise<Reading>;

/** What one file does. It is plain JSON, and depends only on the text and the language. */
export interface FileFacts extends Reading {
  language: string;
}
