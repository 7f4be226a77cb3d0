// Usage: ask-codex.js CODEX PROMPT. Runs Codex against a stand-in model on loopback, and prints all
// that the model was sent. Start it with an empty environment, in a network namespace of its own.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { stringify } from 'smol-toml';

const [codex, prompt] = process.argv.slice(2);
const answer = { type: 'output_text', text: 'Done.' };
const EVENTS = [
  { type: 'response.created', response: { id: 'r' } },
  {
    type: 'response.output_item.done',
    item: { type: 'message', role: 'assistant', id: 'm', content: [answer] },
  },
  { type: 'response.completed', response: { id: 'r' } },
];

const model = createServer(async (request, response) => {
  console.log(await text(request));
  response.setHeader('content-type', 'text/event-stream');
  response.end(
    EVENTS.map((one) => `event: ${one.type}\ndata: ${JSON.stringify(one)}\n\n`).join(''),
  );
});
await once(model.listen(0, '127.0.0.1'), 'listening');

const address = `http://127.0.0.1:${model.address().port}/v1`;
const settings = {
  model: 'stand-in',
  model_provider: 'local',
  check_for_update_on_startup: false,
  analytics: { enabled: false },
  feedback: { enabled: false },
  model_providers: { local: { name: 'local', base_url: address, wire_api: 'responses' } },
};
mkdirSync(join(homedir(), '.codex'), { recursive: true });
writeFileSync(join(homedir(), '.codex/config.toml'), stringify(settings));

const args = [codex, 'exec', '--skip-git-repo-check', prompt];
const running = promisify(execFile)(process.execPath, args, { timeout: 60_000 });
running.child.stdin.end();
await running.finally(() => model.close());
