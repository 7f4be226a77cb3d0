import { text as readText } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listen } from '#tests/mcp-servers/scripted.js';
import { answerAsAgent } from './agent.js';
import { FORMATS } from './formats.js';

export const API_KEY = 'sk-a-key-for-tests-0123456789';
export const USAGE = { tokensIn: 11, tokensOut: 7 };

/** One blue pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPj/HwADBwIAMCbHYQAAAABJRU5ErkJggg==',
  'base64',
);

/**
 * A provider on loopback. It gives the answers that are queued with `next`, and otherwise those of
 * `usual`. An answer may be a function of the request, and has some of:
 * - `text`, `reasoning`, `calls` (`[name, input]`), `finish`, `image`;
 * - `status` with `message`, for a refusal;
 * - `hold`, a promise to wait for after the first word;
 * - `cut`: `reset` or `end` breaks off after the text.
 */
export async function serveModel(atEnd = onTestFinished) {
  const model = { received: [], queue: [], usual: answerAsAgent };
  let calls = 0;

  async function handler(request, response) {
    const { url, headers } = request;
    const raw = await readText(request);
    const body = JSON.parse(raw);
    const isImage = url === '/v1/images/generations';
    const format = isImage
      ? FORMATS.chatCompletions
      : Object.values(FORMATS).find(({ path }) => path.test(url));
    if (!format) return void response.writeHead(404).end('404 page not found');

    const asked = {
      url,
      body,
      raw,
      key: format.key(headers),
      response,
      ...(!isImage && format.read(body)),
    };
    model.received.push(asked);
    const given = faultOf(asked, format) ?? model.queue.shift() ?? (isImage ? {} : model.usual);
    const answer = typeof given === 'function' ? await given(asked) : given;
    const send = (status, sent) =>
      response
        .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' })
        .end(JSON.stringify(sent));

    if (answer.status) send(answer.status, format.error(answer.message ?? 'No', answer.status));
    else if (!isImage) await stream(asked, format, answer, () => `call_${++calls}`);
    else {
      const b64_json = (answer.image ?? PIXEL).toString('base64');
      send(200, { created: 1, data: [{ b64_json, revised_prompt: `Better: ${body.prompt}` }] });
    }
  }

  const { origin, close } = await listen(handler, atEnd);
  return Object.assign(model, {
    baseUrl: `${origin}/v1`,
    close,
    next: (...answers) => void model.queue.push(...answers),
    last: () => model.received.at(-1),
  });
}

/** What a real provider refuses. */
function faultOf({ key, body, messages = [] }, { rules }) {
  if (key && key !== API_KEY) return { status: 401, message: `Incorrect API key provided: ${key}` };
  const asked = messages.flatMap(({ asks }) => asks ?? []);
  const answered = messages.flatMap(({ answers }) => answers ?? []);
  if (asked.join() !== answered.join()) {
    return { status: 400, message: 'Each tool call needs its result' };
  }
  const message = rules?.(body);
  return message && { status: 400, message };
}

async function stream({ response, body }, format, answer, nextId) {
  const { text = '', reasoning, calls = [], finish, hold, cut, usage = USAGE } = answer;
  const write = (events = []) => {
    const lines = events.map((event) => {
      const data = typeof event === 'string' ? event : JSON.stringify(event);
      return `${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`;
    });
    return new Promise((resolve) => response.write(lines.join(''), resolve));
  };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const [first = '', ...rest] = text.match(/\S+\s*/g) ?? [];
  await write([
    ...format.start(usage),
    ...(reasoning ? format.reasoning(reasoning, body) : []),
    ...(format.textStart?.() ?? []),
    ...format.text(first),
  ]);
  await hold;
  await write(rest.flatMap(format.text));
  if (cut) return void (cut === 'reset' ? response.socket.destroy() : response.end());

  await write(format.textEnd?.(text));
  for (const [index, [name, input]] of calls.entries()) {
    const sent = typeof input === 'string' ? input : JSON.stringify(input);
    await write(format.call({ id: nextId(), name, json: sent }, index));
  }
  await write(format.end({ finish, hasCalls: calls.length > 0, ...usage }));
  response.end();
}
