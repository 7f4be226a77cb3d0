import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { respond } from './answers.js';

export async function listen(handler, atEnd = onTestFinished, tls = undefined) {
  const server = tls ? createTlsServer(tls, handler) : createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close().closeAllConnections();
  atEnd(close);
  const origin = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/mcp`, close };
}

/**
 * An HTTP server that answers each method as told, by an object that a test may change later.
 * `gate` sees every request first, and returns something if it has answered. With `streams`, answers are events.
 */
export async function serveScripted(answers = {}, atEnd = onTestFinished) {
  const received = [];
  async function handler(request, response) {
    const body = await text(request);
    if (await answers.gate?.(request, response, body)) return;
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const message = JSON.parse(body);
    received.push({ ...message, headers: request.headers, url: request.url });
    if (message.id === undefined) return void response.writeHead(202).end();
    const answer = await respond(answers, message, { request, response });
    if (!answer) return;
    const written = (answers.write ?? JSON.stringify)(answer);
    response
      .writeHead(200, {
        'content-type': answers.streams ? 'text/event-stream' : 'application/json',
      })
      .end(answers.streams ? `id: 1\r\ndata: ${written}\r\n\r\n` : written);
  }
  const sent = (method) => received.filter((message) => message.method === method);
  return { ...(await listen(handler, atEnd, answers.tls)), answers, received, sent };
}
