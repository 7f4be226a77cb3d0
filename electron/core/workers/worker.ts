import { workerData } from 'piscina';
import { connect } from '../database/connection.ts';
import { asFailure } from '../database/storage-failure.ts';
import { tasks, type Outcome, type TaskName } from './tasks.ts';

const db = connect(workerData as string);

export default async function runTask(task: { name: TaskName; input: never }): Promise<Outcome> {
  try {
    return { value: await tasks[task.name](db, task.input) };
  } catch (error) {
    const known = asFailure(error);
    if (known) return { code: known.code, details: known.details };
    // SQLite's errors are not real Error objects, and would arrive without message or stack.
    throw new Error(error instanceof Error ? error.stack : String(error), { cause: error });
  }
}
