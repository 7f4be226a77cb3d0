// How an earlier domain reaches a later one without importing it. The earlier one defines a hook, and
// the later one lists a listener in its `domain.ts`. Listeners belong to a database connection, so
// they run on whichever thread has that connection, inside the transaction that is open on it.

import type { Database, Transaction } from './database/connection.ts';

type Listen<Db, Input, Output> = (db: Db, input: Input) => Output;

export interface Listener {
  hook: symbol;
  listen: Listen<never, never, unknown>;
}

const listenersOf = new WeakMap<Database, Map<symbol, Listener[]>>();

export function attachListeners(db: Database, listeners: Listener[]): void {
  listenersOf.set(
    db,
    Map.groupBy(listeners, ({ hook }) => hook),
  );
}

/** Announces something that happened. A listener that throws undoes the whole transaction. */
export function defineHook<Event>(name: string) {
  const hook = Symbol(name);
  return {
    on: (listen: Listen<Transaction, Event, void>): Listener => ({ hook, listen }),
    emit(tx: Transaction, event: Event): void {
      for (const listen of find<Transaction, Event, unknown>(tx, hook)) listen(tx, event);
    },
  };
}

/** Asks for a fact that only a later domain has. One listener answers. */
export function defineQuestion<Input, Answer>(name: string) {
  const hook = Symbol(name);
  return {
    answer: (listen: Listen<Database, Input, Answer>): Listener => ({ hook, listen }),
    ask(db: Database, input: Input): Answer {
      const [answer] = find<Database, Input, Answer>(db, hook);
      if (!answer) throw new Error(`No domain answers ${name}`);
      return answer(db, input);
    },
  };
}

function find<Db extends Database, Input, Output>(db: Db, hook: symbol) {
  const listeners = listenersOf.get(db);
  if (!listeners) throw new Error(`${String(hook.description)} needs a connection with listeners`);
  return (listeners.get(hook) ?? []).map(({ listen }) => listen as Listen<Db, Input, Output>);
}
