import { setMaxListeners } from 'node:events';
import type { Transport as SdkTransport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { MB } from '#shared/limits.ts';
import { MCP_LIMITS } from '#shared/mcp/limits.ts';
import { fault, type Fault } from '#shared/mcp/problems.ts';
import type { Transcript } from './transcript.ts';

/** What a transport reports to, and what it leaves behind for a diagnosis. */
export class Wire {
  readonly transcript: Transcript;
  readonly #lost = new AbortController();
  /** Fires with a Fault once nothing more can be sent. */
  readonly lost = this.#lost.signal;
  /** When the first HTTP answer came, or the program started. */
  reachedAt?: number;
  /** Counts messages, so that a stream can tell one large message from many small ones. */
  received = 0;
  stderr: string[] = [];
  noise?: string;
  exitCode: number | null = null;

  constructor(transcript: Transcript) {
    this.transcript = transcript;
    // Every request in flight listens.
    setMaxListeners(0, this.lost);
  }

  /** The first cause stands. */
  lose(cause: Fault): Fault {
    this.#lost.abort(cause);
    return cause;
  }
}

export const tooLarge = () => fault('too_large', { limit: MCP_LIMITS.answerBytes / MB });

/** Stands between a client of either generation and its transport, and logs each message. */
export class Tap implements SdkTransport {
  onmessage?: SdkTransport['onmessage'];
  onclose?: () => void;
  onerror?: (error: Error) => void;
  readonly #inner: SdkTransport & { hasPerRequestStream?: boolean };
  readonly #wire: Wire;

  constructor(inner: SdkTransport, wire: Wire) {
    this.#inner = inner;
    this.#wire = wire;
    inner.onclose = () => this.onclose?.();
    inner.onerror = (error) => this.onerror?.(error);
    inner.onmessage = (message, extra) => {
      wire.received += 1;
      if (isDeeper(message, MCP_LIMITS.answerDepth)) {
        wire.lose(fault('too_deep', { limit: MCP_LIMITS.answerDepth }));
        return;
      }
      wire.transcript.add('received', summaryOf(message), JSON.stringify(message));
      // The clients handle a notification a turn later than a result, and would drop the last progress.
      if ('method' in message) this.onmessage?.(message, extra);
      else setImmediate(() => this.onmessage?.(message, extra));
    };
  }

  get sessionId() {
    return this.#inner.sessionId;
  }

  get hasPerRequestStream() {
    return this.#inner.hasPerRequestStream;
  }

  setProtocolVersion(version: string) {
    this.#inner.setProtocolVersion?.(version);
  }

  start() {
    return this.#inner.start();
  }

  send(...[message, options]: Parameters<SdkTransport['send']>) {
    this.#wire.transcript.add('sent', summaryOf(message), JSON.stringify(message));
    return this.#inner.send(message, options);
  }

  close() {
    return this.#inner.close();
  }
}

function summaryOf(message: JSONRPCMessage): string {
  const kind = 'method' in message ? message.method : 'error' in message ? 'error' : 'result';
  return 'id' in message ? `${kind} #${String(message.id)}` : kind;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeper(item, levels - 1));
}
