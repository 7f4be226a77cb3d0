import { addDataCommands } from './data.ts';
import { run } from './run.ts';
import { addServeCommand } from './serve.ts';

await run(addServeCommand, addDataCommands);
