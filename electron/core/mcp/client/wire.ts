import { setMaxListeners } from 'node:events';
import type { Transport as SdkTransport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import { fault, type Fault } from '#shared/mcp/servers/problems.ts';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { MB } from '#shared/platform/limits.ts';
import { withHiddenNumbers } from './exact-numbers.ts';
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
  /** The first member of a message that JSON-RPC does not allow as it was sent. */
  oddMember?: string;
  /** The ids of the requests that have no answer yet. */
  readonly awaited = new Set<string>();
  exitCode: number | null = null;

  constructor(transcript: Transcript) {
    this.transcript = transcript;
    // Every request in flight listens.
    setMaxListeners(0, this.lost);
  }

  /** Marks the connection as lost. Only the first cause is kept. */
  lose(cause: Fault): Fault {
    this.#lost.abort(cause);
    return cause;
  }
}

export const tooLarge = () => fault('too_large', { limit: MCP_LIMITS.answerBytes / MB });

/** Stands between a client of either generation and its transport, and logs each message that is sent. */
export class LoggingTransport implements SdkTransport {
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
      // The clients handle a notification a tick later than a result, and would drop the last
      // progress.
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

  send(...[given, options]: Parameters<SdkTransport['send']>) {
    const message = withHiddenNumbers(given);
    if ('method' in message) {
      if ('id' in message) this.#wire.awaited.add(String(message.id));
      else if (message.method === 'notifications/cancelled') {
        this.#wire.awaited.delete(String(message.params?.requestId));
      }
    }
    this.#wire.transcript.add('sent', summaryOf(message), JSON.stringify(message));
    return this.#inner.send(message, options);
  }

  close() {
    return this.#inner.close();
  }
}

export function summaryOf(message: JsonObject): string {
  const { method = 'error' in message ? 'error' : 'result', id } = message;
  return id === undefined
    ? String(method)
    : `${String(method)} #${JSON.stringify(id).replaceAll('"', '')}`;
}
