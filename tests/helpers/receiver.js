import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * A server on loopback that keeps what it is sent, until the test ends. `answer` may be replaced; it
 * gives `[status, body, headers]`, or nothing to leave the request hanging.
 */
export async function startReceiver(answer = () => [200, 'ok']) {
  const receiver = { requests: [], answer };
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const received = { url, headers, body: await text(request), response };
    receiver.requests.push(received);
    const [status, body, extra] = receiver.answer(received) ?? [];
    if (status) response.writeHead(status, extra).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(receiver, { port, url: `http://127.0.0.1:${port}` });
}
