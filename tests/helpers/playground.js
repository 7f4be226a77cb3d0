import { setTimeout as pause } from 'node:timers/promises';
import { API_KEY } from '#tests/model-servers/server.js';
import { bodyOf } from './own-library.js';

export const PROFILES = '/admin/v1/llm-profiles';
export const CONVERSATIONS = '/api/v1/conversations';
export const MODEL_SETTINGS = '/api/v1/model-settings';
export const READER = '/admin/v1/second-reader';
export const TRIGGERS = '/admin/v1/skill-triggers';
export const TRIGGER_RUNS = '/admin/v1/skill-trigger-runs';

const [PATIENCE_MS, POLL_MS] = [20_000, 10];

let profiles = 0;

export async function addProfile(admin, { baseUrl }, fields) {
  const usual = {
    provider: 'openai-compatible',
    modelId: 'test',
    apiKey: API_KEY,
    forMembers: true,
  };
  const profile = await bodyOf(
    admin.post(PROFILES, { presetName: `Model ${++profiles}`, baseUrl, ...usual, ...fields }),
  );
  return { ...profile, path: `${PROFILES}/${profile.id}` };
}

export const activeOf = (turn, side = 'a') =>
  turn.replies.find((reply) => reply.active && reply.side === side);
export const textOf = ({ steps }) => steps.map(({ text }) => text).join('');
export const callsOf = ({ steps }) => steps.flatMap(({ calls }) => calls);

/** Starts a conversation, and resolves to ways of using it. Those that make replies wait for them. */
export async function startConversation(client, { profile, ...fields } = {}) {
  const { id } = await bodyOf(client.post(CONVERSATIONS, fields));
  const path = `${CONVERSATIONS}/${id}`;
  const choose = (change) =>
    bodyOf(client.patch(MODEL_SETTINGS, { conversationId: id, slot: '*', ...change }));
  if (profile) await choose({ profileId: profile.id });

  const get = (rest = '') => bodyOf(client.get(path + rest));
  const post = (rest, body) => client.post(path + rest, body);
  const send = (text, more) => bodyOf(post('/turns', { text, wait: true, ...more }));
  /** Resolves to the first thing that `find` finds in the last turn. */
  async function until(find) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
      const found = await find((await get()).turns.at(-1));
      if (found) return found;
    }
    throw new Error(`The last turn never came to ${find}`);
  }
  return {
    id,
    path,
    get,
    post,
    choose,
    send,
    until,
    patch: (changes) => client.patch(path, changes),
    say: async (text, more) => activeOf(await send(text, more)),
    regenerate: (turn, more) => bodyOf(post(`/turns/${turn.id}/replies`, { wait: true, ...more })),
    settled: () => until((turn) => turn.state !== 'generating' && turn),
    asking: () => until((turn) => turn.replies.flatMap(callsOf).find((call) => call.awaitsConsent)),
    consent: (call, allow) => post(`/calls/${call.id}/consent`, { allow }),
    outputOf: async (call) => (await get(`/calls/${call.id}`)).output,
    snapshotOf: (reply) => get(`/replies/${reply.id}/snapshot`),
  };
}
