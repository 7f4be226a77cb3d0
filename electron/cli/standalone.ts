// The client that a registry hands out: one file, with no server in it.
import { run } from './run.ts';

await run();
