import { EventSourceParserStream } from 'eventsource-parser/stream';

/** Opens the event stream. `topics` resolves to those of every event, once the server ends it. */
export async function follow(url, token) {
  const response = await fetch(`${url}/api/v1/events`, {
    headers: { authorization: `Bearer ${token}` },
  });
  if (!response.headers.get('content-type').includes('text/event-stream')) {
    throw new Error(await response.text());
  }
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  return { topics: Array.fromAsync(events, ({ data }) => JSON.parse(data).topics) };
}
