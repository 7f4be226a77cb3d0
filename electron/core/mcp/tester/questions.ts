import { setMaxListeners } from 'node:events';
import { shortId } from '#core/platform/database/ids.ts';
import { failure } from '#shared/mcp/errors.ts';
import type { Answer, Question } from '#shared/mcp/tester/schemas.ts';

/** This is more open questions than a person could want to answer. */
const MAX_OPEN = 20;

/** What a server has asked of the user, and is waiting for. */
export class Questions extends EventTarget {
  readonly #open = new Map<string, { question: Question; settle: (answer: Answer) => void }>();

  constructor() {
    super();
    // The limit on listeners is lifted, since every running call listens.
    setMaxListeners(0, this);
  }

  get list(): Question[] {
    return [...this.#open.values()].map(({ question }) => question);
  }

  async ask(asked: Omit<Question, 'id'>, signal: AbortSignal): Promise<Answer> {
    if (this.#open.size >= MAX_OPEN) return { action: 'decline' };
    const id = shortId('ask');
    const answer = await new Promise<Answer>((settle) => {
      this.#open.set(id, { question: { ...asked, id }, settle });
      signal.addEventListener('abort', () => settle({ action: 'cancel' }));
      this.dispatchEvent(new Event('change'));
    });
    this.#open.delete(id);
    this.dispatchEvent(new Event('change'));
    return answer;
  }

  answer(id: string, answer: Answer): void {
    const open = this.#open.get(id);
    if (!open) throw failure('mcp_question_not_found');
    open.settle(answer);
  }

  cancelAll(): void {
    for (const { settle } of this.#open.values()) settle({ action: 'cancel' });
  }
}
