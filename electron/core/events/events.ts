import type { Announcement, Topic } from '#shared/events/routes.ts';

class Channel<Message> {
  readonly #listeners = new Set<(message: Message) => void>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: (message: Message) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(message: Message): void {
    for (const listener of this.#listeners) listener(message);
  }
}

/** A push that brought something new to review. */
export interface Arrival {
  submitter: string;
  message: string;
  items: { id: string; name: string }[];
}

export class Events extends Channel<Topic[]> {
  readonly arrivals = new Channel<Arrival>();
  /** A backup is staged, and takes effect at the next start. It tells where the present data will be kept. */
  readonly restores = new Channel<string>();
  /** For one account alone. */
  readonly personal = new Channel<Announcement & { accountId: string }>();
}
