import { createHmac } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { Webhook } from '#shared/platform/webhooks/routes.ts';

export interface Outgoing {
  /** The id is the same for every attempt, so that a receiver can tell a repeat. */
  id: string;
  url: URL;
  secret: string | undefined;
  now: number;
  text: string;
  json: Record<string, unknown>;
}

export const SECRET_PREFIX = 'whsec_';

const sign = (key: string | Buffer, text: string) =>
  createHmac('sha256', key).update(text).digest('base64');

const BODIES: Record<Webhook['format'], (message: Outgoing) => unknown> = {
  json: ({ json }) => json,
  slack: ({ text }) => ({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false }),
  feishu({ text, secret, now }) {
    const timestamp = String(Math.floor(now / 1000));
    const signature = secret ? { timestamp, sign: sign(`${timestamp}\n${secret}`, '') } : {};
    return { ...signature, msg_type: 'text', content: { text } };
  },
  dingtalk: ({ text }) => ({ msgtype: 'text', text: { content: text } }),
};

/** Feishu is signed in the body and DingTalk in the address. The others get Standard Webhooks headers. */
export function requestFor(format: Webhook['format'], message: Outgoing) {
  const { id, secret, now } = message;
  const body = JSON.stringify(BODIES[format](message));
  const url = new URL(message.url);
  const headers = new Headers({ 'content-type': 'application/json; charset=utf-8' });

  // fetch refuses an address that holds a password.
  if (url.username || url.password) {
    headers.set(
      'authorization',
      `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')}`,
    );
    url.username = url.password = '';
  }
  if (secret && format === 'dingtalk') {
    url.searchParams.set('timestamp', String(now));
    url.searchParams.set('sign', sign(secret, `${now}\n${secret}`));
  } else if (secret && format !== 'feishu') {
    const timestamp = String(Math.floor(now / 1000));
    const key = secret.startsWith(SECRET_PREFIX)
      ? Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64')
      : secret;
    headers.set('webhook-id', id);
    headers.set('webhook-timestamp', timestamp);
    headers.set('webhook-signature', `v1,${sign(key, `${id}.${timestamp}.${body}`)}`);
  }
  return { url, headers, body };
}

/** Feishu and DingTalk answer 200 to what they refuse, with a code other than zero. */
export function isRefusal(format: Webhook['format'], answer: string): boolean {
  return ['feishu', 'dingtalk'].includes(format) && /"(?:err)?code"\s*:\s*-?[1-9]/.test(answer);
}

const REASON_KEYS = ['errmsg', 'msg', 'message', 'error', 'description', 'detail'];

/** The receiver's own sentence, where its answer is JSON that has one. */
export function reasonIn(answer: string): string {
  try {
    const body = JSON.parse(answer) as { error?: object };
    const members: Record<string, unknown> = { ...body.error, ...body };
    const reasons = REASON_KEYS.map((key) => members[key]);
    return reasons.find((one): one is string => typeof one === 'string' && one !== '') ?? answer;
  } catch {
    return answer;
  }
}
