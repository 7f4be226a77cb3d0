import { workerData } from 'piscina';
import { connect } from '#core/platform/database/connection.ts';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import type { Outcome } from '#core/platform/workers/task-types.ts';
import type { Topic } from '#shared/platform/contract-types.ts';
import { tasks } from './tasks.ts';
import { wire } from './wiring.ts';

const db = connect(workerData as string);
/** These commits all belong to the present task, since a thread runs one task at a time. */
const committed = new Set<Topic>();
wire(db, (topics) => topics.forEach((topic) => committed.add(topic)));

export default async function runTask(task: {
  name: keyof typeof tasks;
  input: never;
}): Promise<Outcome> {
  committed.clear();
  try {
    const value = await tasks[task.name](db, task.input);
    return { value, topics: [...committed] };
  } catch (error) {
    const [known, topics] = [asFailure(error), [...committed]];
    if (known) {
      return { failure: [known.code, known.definition, known.details, known.fields], topics };
    }
    return { stack: (error instanceof Error && error.stack) || String(error), topics };
  }
}
