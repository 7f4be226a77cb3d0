import { randomUUID } from 'node:crypto';
import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { LongInteger, parseExactly } from '#shared/platform/long-integers.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import type { Listener } from './client.ts';

// The client libraries round long whole numbers, or refuse a `LongInteger`. So these travel through
// a library as text, and are put back on its other side.

/** Marks such a text. No server can guess it. */
const AS_SENT = `skilldesk/${randomUUID()}`;

const objectIn = (value: unknown) => (isJsonObject(value) ? value : {});

/** Adds to a received message the text of its result, and of each form that it asks to have filled in. */
export function withTextAsSent(message: JsonObject, exact: unknown): JsonObject {
  const sent = objectIn(exact);
  if (!isJsonObject(message.result)) return withFormAsSent(message, sent);
  const result = { ...message.result, [AS_SENT]: JSON.stringify({ result: sent.result }) };
  const { inputRequests } = message.result;
  if (!isJsonObject(inputRequests)) return { ...message, result };

  const asked = objectIn(objectIn(sent.result).inputRequests);
  const requests = mapValues(inputRequests, (one, key) =>
    withFormAsSent(objectIn(one), objectIn(asked[key])),
  );
  return { ...message, result: { ...result, inputRequests: requests } };
}

function withFormAsSent(request: JsonObject, sent: JsonObject): JsonObject {
  const [params, { requestedSchema }] = [objectIn(request.params), objectIn(sent.params)];
  if (request.method !== 'elicitation/create' || !requestedSchema) return request;
  const _meta = { ...objectIn(params._meta), [AS_SENT]: JSON.stringify(requestedSchema) };
  return { ...request, params: { ...params, _meta } };
}

/** Restores the digits that the server sent in a result that a client library handed back. */
export function withExactNumbers({ [AS_SENT]: text, ...result }: JsonObject): JsonObject {
  if (typeof text !== 'string') return result;
  const { result: exact } = parseExactly(text) as { result: JsonObject };
  return mapValues(result, (value, name) => exact[name] ?? value);
}

/** Restores the digits in a server's question, and hides those of the answer from the library. */
export function withExactQuestions(listener: Listener): Listener {
  return {
    ...listener,
    async ask(question, signal) {
      const { _meta, ...asked }: typeof question & { _meta?: unknown } = question;
      const text = objectIn(_meta)[AS_SENT];
      if (typeof text === 'string') asked.requestedSchema = parseExactly(text) as JsonObject;
      const { action, content } = await listener.ask(asked, signal);
      const hide = <Value>(value: Value | LongInteger) =>
        value instanceof LongInteger ? AS_SENT + value.digits : value;
      return { action, content: content && mapValues(content, hide) };
    },
  };
}

/** Turns the numbers that an answer hid into numbers again, in a message that is about to be sent. */
export function withHiddenNumbers<Message>(message: Message): Message {
  const text = JSON.stringify(message);
  if (!text.includes(AS_SENT)) return message;
  return parseExactly(text.replace(new RegExp(`"${AS_SENT}(-?\\d+)"`, 'g'), '$1')) as Message;
}
