import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Events } from '#core/platform/events/events.ts';
import { failure } from '#shared/platform/errors.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { KB, TRANSFER_LIMITS } from '#shared/platform/limits.ts';

/** One request and its answer, from the first byte to the last. */
class Transfer {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  /** The request is waiting for its share, so a body that does not arrive is not the client's fault. */
  isQueued = false;
  /** Whether another request waits for this one's place. */
  isAwaited = () => false;
  /** Tells the client why it is cut off. Without it, the connection is only closed. */
  refuse?: (error: AppError) => void;
  /** Resolves once the answer holds no more memory. */
  readonly released: Promise<void>;
  release: () => void = () => undefined;
  #progress = { bytes: 0, ticks: 0 };

  constructor(request: FastifyRequest, reply: FastifyReply) {
    this.request = request;
    this.reply = reply;
    this.released = new Promise((resolve) => (this.release = resolve));
  }

  get isGone(): boolean {
    return this.request.raw.socket.destroyed;
  }

  get #isReceiving(): boolean {
    return !this.request.raw.complete && !this.reply.raw.headersSent;
  }

  /** An answer that waits behind another on its connection has no socket yet. */
  get #isSending(): boolean {
    return this.reply.raw.socket !== null && this.reply.raw.writableLength > 0;
  }

  cutOff(error: AppError): void {
    if (this.refuse) this.refuse(error);
    else this.request.raw.socket.destroy();
  }

  /**
   * The rate is measured in ticks and not in time, so that nobody is blamed for this computer's
   * sleep.
   */
  checkRate(): void {
    const { socket } = this.request.raw;
    const isReceiving = this.#isReceiving && !this.isQueued;
    const bytes = isReceiving ? socket.bytesRead : socket.bytesWritten - socket.writableLength;
    const { minBytes, withinSeconds, unawaitedSeconds } = TRANSFER_LIMITS;
    // The system takes megabytes of an answer at once, and then none until a third of them are read.
    const seconds = isReceiving || this.isAwaited() ? withinSeconds : unawaitedSeconds;
    const hasMoved = Math.abs(bytes - this.#progress.bytes) >= minBytes;
    if (hasMoved || !(isReceiving || this.#isSending)) this.#progress = { bytes, ticks: 0 };
    else if (++this.#progress.ticks >= seconds) {
      this.cutOff(failure('upload_too_slow', { size: minBytes / KB, seconds }));
    }
  }

  /** A request that is being carried out is left to finish, since it may be the one that revokes. */
  checkCredential(): void {
    const isUnderWay = this.isQueued || this.#isReceiving || this.#isSending;
    if (!this.request.caller || !isUnderWay) return;
    try {
      this.request.identify();
    } catch (error) {
      if (error instanceof AppError) this.cutOff(error);
    }
  }

  /** A stream of events may stay open for hours, and holds nothing while it is quiet. */
  releaseIfQuiet(): void {
    const isStream = String(this.reply.getHeader('content-type')).startsWith('text/event-stream');
    const { headersSent, writableLength } = this.reply.raw;
    if (isStream && headersSent && writableLength === 0) this.release();
  }
}

declare module 'fastify' {
  interface FastifyRequest {
    transfer: Transfer;
  }
}

/** Ends the transfers that move too slowly, and those whose credential no longer holds. */
export function watchTransfers(app: FastifyInstance, events: Events, tickMs = 1000): void {
  const open = new Set<Transfer>();
  let timer: NodeJS.Timeout | undefined;

  function end(transfer: Transfer) {
    transfer.release();
    open.delete(transfer);
  }

  function tick() {
    for (const transfer of open) {
      // An answer that waits behind another on its connection is never told that this closed.
      if (transfer.isGone) {
        end(transfer);
        continue;
      }
      transfer.checkRate();
      transfer.releaseIfQuiet();
    }
    timer = open.size > 0 ? timer?.refresh() : undefined;
  }

  app.decorateRequest('transfer');
  app.addHook('onRequest', (request, reply, done) => {
    const transfer = new Transfer(request, reply);
    request.transfer = transfer;
    open.add(transfer);
    reply.raw.once('close', () => end(transfer));
    timer ??= setTimeout(tick, tickMs).unref();
    done();
  });

  const unsubscribe = events.subscribe((topics) => {
    if (!topics.includes('audit')) return;
    for (const transfer of open) transfer.checkCredential();
  });
  app.addHook('onClose', () => {
    unsubscribe();
    clearTimeout(timer);
  });
}
