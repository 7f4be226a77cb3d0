import type { Audience, Topic } from '#shared/platform/contract-types.ts';
import type { Announcement } from '#shared/platform/events/routes.ts';

class Channel<Message> {
  readonly #listeners = new Set<(message: Message) => unknown>();

  /** Adds a listener, and returns the function that removes it. */
  subscribe(listener: (message: Message) => unknown): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(message: Message): void {
    for (const listener of this.#listeners) listener(message);
  }

  async announceAndWait(message: Message): Promise<void> {
    await Promise.all([...this.#listeners].map((listener) => listener(message)));
  }
}

/** A push that brought something new to review. */
export interface Arrival {
  submitter: string;
  message: string;
  items: { id: string; name: string }[];
}

export class Events extends Channel<Topic[]> {
  readonly #audiences: Record<Topic, Audience>;
  /** Someone has left a workspace, or a workspace or an account was deleted. */
  readonly accessLost = new Channel<{ deletedAccountId?: string }>();
  readonly arrivals = new Channel<Arrival>();
  /** A backup is staged, and takes effect at the next start. It tells where the present data will be kept. */
  readonly restores = new Channel<string>();
  /** Announcements for one account alone. */
  readonly personal = new Channel<Announcement & { accountId: string }>();

  constructor(audiences: Record<Topic, Audience>) {
    super();
    this.#audiences = audiences;
  }

  announceAll(): void {
    this.announceCommit(Object.keys(this.#audiences) as Topic[]);
  }

  /** Announces a commit's topics. With `accountId`, all but the admins' topics go to that account alone. */
  announceCommit(topics: Topic[], accountId?: string): void {
    const isGeneral = (topic: Topic) =>
      accountId ? this.#audiences[topic] === 'admins' : this.#audiences[topic] !== 'account';
    const general = topics.filter(isGeneral);
    const own = topics.filter((topic) => !isGeneral(topic));
    if (general.length > 0) this.announce(general);
    if (accountId && own.length > 0) this.personal.announce({ accountId, topics: own });
  }
}
