import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Starts a request whose headers and body the test controls, as `fetch` does not allow. */
export function openRequest(url, options) {
  const request = (url.startsWith('https') ? httpsRequest : httpRequest)(url, {
    agent: false,
    ...options,
  });
  const answer = new Promise((resolve) => {
    request.on('response', (response) =>
      resolve(json(response).then((body) => ({ status: response.statusCode, body }))),
    );
    request.on('error', (error) => resolve({ status: 0, body: { error } }));
  });
  request.flushHeaders();
  onTestFinished(() => void request.destroy());
  return { request, answer };
}
