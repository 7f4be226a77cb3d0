import type { Topic } from '#shared/events/routes.ts';

type Listener = (topics: Topic[]) => void;

export class Events {
  readonly #listeners = new Set<Listener>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(topics: Topic[]): void {
    for (const listener of this.#listeners) listener(topics);
  }
}
