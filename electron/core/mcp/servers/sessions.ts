import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import type { Progress } from '#shared/mcp/tester/schemas.ts';
import type { Connection } from '../client/connection.ts';
import { Questions } from '../tester/questions.ts';

export interface Session {
  serverId: string;
  /** The account is absent for a sync, which nobody looks at. */
  accountId: string | undefined;
  connection: Connection;
  questions: Questions;
  opened: Promise<void>;
  /** Puts off the end of a connection that nobody uses. */
  touch(): void;
  close(): Promise<void>;
}

export interface RunningCall {
  session: Session;
  stop: AbortController;
  progress: Progress | null;
  ended: Promise<void>;
}

/** What the provider sends the browser back with. */
export interface SignInAnswer {
  code?: string;
  iss?: string;
  error?: string;
}

export interface PendingSignIn {
  expiresAt: number;
  finish(answer: SignInAnswer): Promise<void>;
}

/** The open connections and sign-ins of MCP servers. None of them outlasts the process. */
export class Sessions {
  readonly calls = new Map<string, RunningCall>();
  /** The pending sign-ins, keyed by OAuth's `state`. */
  readonly signIns = new Map<string, PendingSignIn>();
  /**
   * The token renewals under way, by server. A refresh token may work only once, so all who need a
   * new token wait for one answer.
   */
  readonly renewals = new Map<string, Promise<string | undefined>>();
  readonly #sessions = new Set<Session>();
  #isClosed = false;

  find(serverId: string, accountId: string): Session | undefined {
    return [...this.#sessions].findLast(
      (session) => session.serverId === serverId && session.accountId === accountId,
    );
  }

  /** Opens the connection, after closing the account's earlier one. A closed one stays to be looked at. */
  add(
    serverId: string,
    accountId: string | undefined,
    connection: Connection,
    questions = new Questions(),
  ): Session {
    const earlier = accountId === undefined ? undefined : this.find(serverId, accountId);
    const idle = setTimeout(() => {
      const isCalling = [...this.calls.values()].some((call) => call.session === session);
      if (isCalling && questions.list.length === 0) idle.refresh();
      else void session.close();
    }, MCP_LIMITS.idleMs).unref();

    const session: Session = {
      serverId,
      accountId,
      connection,
      questions,
      opened: Promise.all([
        earlier && this.#forget(earlier),
        this.#isClosed && connection.close(),
      ]).then(() => connection.open()),
      touch: () => void idle.refresh(),
      close: async () => {
        clearTimeout(idle);
        await connection.close();
        questions.cancelAll();
        if (accountId === undefined) this.#sessions.delete(session);
      },
    };
    this.#sessions.add(session);
    return session;
  }

  closeServer(serverId: string): Promise<void> {
    return this.closeWhere((session) => session.serverId === serverId);
  }

  async closeWhere(isChosen: (session: Session) => boolean): Promise<void> {
    const chosen = [...this.#sessions].filter(isChosen);
    await Promise.all(chosen.map((session) => this.#forget(session)));
  }

  async closeAll(): Promise<void> {
    this.#isClosed = true;
    await this.closeWhere(() => true);
    await Promise.all([...this.calls.values()].map(({ ended }) => ended));
  }

  async #forget(session: Session) {
    await session.close();
    this.#sessions.delete(session);
  }
}
