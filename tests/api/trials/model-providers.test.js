// The real SDK, against servers on loopback that speak each provider's wire format.
import { afterAll, describe, expect, test } from 'vitest';
import { addServer } from '#tests/helpers/mcp.js';
import { addOwn } from '#tests/helpers/own-library.js';
import {
  activeOf,
  addProfile,
  callsOf,
  PROFILES,
  startConversation,
  textOf,
} from '#tests/helpers/playground.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { reviewerOf } from '#tests/helpers/review.js';
import { LONG_ID, toolNamed, WRITERS } from '#tests/mcp-servers/answers.js';
import { listen, serveScripted } from '#tests/mcp-servers/scripted.js';
import { API_KEY, serveModel, USAGE } from '#tests/model-servers/server.js';

const { admin, newKey } = await shareRegistry();
const model = await serveModel(afterAll);
const skill = await reviewerOf(admin).addSkill(
  await newKey(),
  { description: 'For invoices.', body: 'Add the tax.\n' },
  'billing',
);
const skills = [{ kind: 'published', id: skill.id }];

const inputSchema = {
  type: 'object',
  oneOf: ['id', 'url'].map((name) => ({
    properties: { [name]: { type: 'string' } },
    required: [name],
  })),
};
const FIND = toolNamed('find', {
  annotations: { readOnlyHint: true },
  inputSchema: { type: 'object', properties: { id: { type: 'integer', maximum: 'LONG' } } },
});
const sentToPages = [];
const pages = await serveScripted(
  {
    'tools/list': () => ({ tools: [toolNamed('open', { inputSchema }), FIND] }),
    'tools/call': WRITERS.long['tools/call'],
    write: WRITERS.long.write,
    gate: (_request, _response, body) => void sentToPages.push(body),
  },
  afterAll,
);
const server = await addServer(admin, { url: pages.url, toolRefreshIntervalMs: 0 });
await server.sync();
await server.patch({ enabled: true });

describe.for([
  ['openai', '', '/v1/chat/completions'],
  ['openai', '/responses', '/v1/responses'],
  ['anthropic', '', '/v1/messages'],
  ['google', '', '/v1/models/test:streamGenerateContent?alt=sse'],
  ['deepseek', '', '/v1/chat/completions'],
  ['xai', '', '/v1/responses'],
  ['openai-compatible', '/chat/completions/', '/v1/chat/completions'],
])('%s at /v1%s', async ([provider, ending, url]) => {
  const profile = await addProfile(admin, model, { provider, baseUrl: model.baseUrl + ending });
  const start = () => startConversation(admin, { profile, skills });

  test('passes the connection test', async () => {
    expect((await admin.post(`${profile.path}/test`)).body).toMatchObject({
      ok: true,
      failure: null,
    });
    expect(model.last()).toMatchObject({ url, key: API_KEY });
  });

  test('streams, calls a tool, counts tokens, and is sent all of that again', async () => {
    const talk = await start();
    const reply = await talk.say('Check these invoices');
    expect(reply).toMatchObject({
      status: 'complete',
      tokensIn: 2 * USAGE.tokensIn,
      tokensOut: 2 * USAGE.tokensOut,
    });
    expect(callsOf(reply)).toMatchObject([
      { toolName: 'load_skill', arguments: { name: 'billing' }, status: 'success' },
    ]);
    expect(textOf(reply)).toBe('Following: Add the tax.');

    expect(textOf(await talk.say('Thanks'))).toBe('You said: Thanks');
    expect(
      model
        .last()
        .messages.map(({ text }) => text)
        .filter(Boolean),
    ).toEqual(['Check these invoices', 'Add the tax.', 'Following: Add the tax.', 'Thanks']);
  });

  test('is offered a tool whose schema is a choice, with the arguments of each', async () => {
    expect(await (await start()).say('Hello')).toMatchObject({ status: 'complete' });
    expect(JSON.stringify(model.last().body.tools)).toContain(
      '"properties":{"id":{"type":"string"},"url":{"type":"string"}}',
    );
  });

  // Gemini's library has rounded a call's numbers before it hands them over.
  test.skipIf(provider === 'google')(
    'passes a long id to a tool and back with all its digits',
    async () => {
      model.next({ calls: [['find', `{"id": ${LONG_ID}}`]] }, { text: 'Found' });
      expect(await (await start()).say('Find it')).toMatchObject({ status: 'complete' });
      expect(sentToPages.at(-1)).toContain(`"arguments":{"id":${LONG_ID}}`);
      // They are in the schema, the call and the result.
      expect(model.last().raw.match(/123456789\d+/g)).toEqual([LONG_ID, LONG_ID, LONG_ID]);
    },
  );

  test('waits out one 429, and names a lasting one', async () => {
    const talk = await start();
    model.next({ status: 429 });
    expect(await talk.say('One')).toMatchObject({ status: 'complete' });
    model.next(...Array(3).fill({ status: 429, message: 'Slow down' }));
    expect((await talk.say('Two')).failure).toMatchObject({
      code: 'model_rate_limited',
      details: { said: expect.stringContaining('Slow down') },
    });
  });

  test.for(['reset', 'end'])(
    'a connection that is cut (%s) leaves a failed turn to retry',
    async (cut) => {
      const talk = await start();
      const { promise: hold, resolve } = Promise.withResolvers();
      model.next({ text: 'Half an', cut, hold });
      await talk.send('My  text\n', { wait: false });
      await talk.until((turn) => textOf(activeOf(turn)));
      resolve();
      const turn = await talk.settled();
      expect(turn).toMatchObject({
        state: 'failed',
        text: 'My  text\n',
        replies: [{ failure: { code: 'model_cut' } }],
      });
      expect(textOf(activeOf(turn))).toMatch(/^Half /);
      expect(await talk.regenerate(turn)).toMatchObject({
        state: 'committed',
        replies: [{ active: false }, { active: true }],
      });
    },
  );
});

describe('signed thinking', async () => {
  const claude = (modelId) => addProfile(admin, model, { provider: 'anthropic', modelId });
  const [profile, other] = [await claude('test'), await claude('other')];
  const replayed = () =>
    model
      .last()
      .body.messages.flatMap(({ content }) => content.flatMap((one) => one.thinking ?? []));

  /** A reply of two steps, each with its thinking. */
  async function think(talk, word, name = 'billing') {
    model.next(
      { reasoning: `${word} 1`, calls: [['load_skill', { name }]] },
      { reasoning: `${word} 2`, text: 'Done.' },
    );
    const { status, failure } = await talk.say('Go on');
    model.queue.length = 0;
    expect([status, failure]).toEqual(['complete', null]);
  }

  test('is sent back while nothing before it has changed', async () => {
    const talk = await startConversation(admin, { profile, skills });
    await think(talk, 'Old');
    await think(talk, 'New');
    expect(replayed()).toEqual(['Old 1', 'Old 2', 'New 1']);
  });

  test.for([
    ['the system prompt', (talk) => talk.patch({ skills })],
    ['the tools', (talk) => talk.patch({ serverIds: [] })],
    ['the model', (talk) => talk.choose({ profileId: other.id })],
    // The skill's new text changes neither prompt nor tools, but what was read of it is left out.
    ['an earlier message', (_talk, own) => admin.patch(own.path, { instructions: 'Two' })],
  ])('is left out from where %s changed', async ([what, change]) => {
    const name = what.replaceAll(' ', '-');
    const own = await addOwn(admin, 'skills', { name, description: 'Mine.', instructions: 'One' });
    const mine = [{ kind: 'private', id: own.id }];
    const talk = await startConversation(admin, { profile, skills: mine });
    await think(talk, 'Old', name);
    await change(talk, own);
    await think(talk, 'New', name);
    await think(talk, 'Next', name);
    expect(replayed()).toEqual(['New 1', 'New 2', 'Next 1']);
  });
});

describe('the connection test', () => {
  const failureOf = async (fields) => {
    const usual = { provider: 'openai-compatible', modelId: 'test', baseUrl: model.baseUrl };
    return (await admin.post(`${PROFILES}/test`, { ...usual, ...fields })).body.failure;
  };

  test.for([
    [{ status: 404, message: 'model "test" not found' }, 'model_not_found'],
    [{ status: 400, message: 'test does not support tools' }, 'model_refused'],
    [{ status: 402, message: 'Insufficient Balance' }, 'model_unpaid'],
    [{ status: 429, message: 'insufficient_quota' }, 'model_unpaid'],
    [{ status: 503, message: 'Loading model' }, 'model_failed'],
  ])('explains %j', async ([answer, code]) => {
    model.next(answer);
    expect(await failureOf()).toMatchObject({ code, details: { said: answer.message } });
  });

  test('names a refused key without repeating it', async () => {
    const failure = await failureOf({ apiKey: 'sk-wrong' });
    expect(failure).toMatchObject({
      code: 'model_key_refused',
      details: { said: 'Incorrect API key provided: ********' },
    });
  });

  test('names an address without /v1, one that is not https, and one where nothing listens', async () => {
    const gone = await listen(() => undefined);
    gone.close();
    expect(await failureOf({ baseUrl: model.baseUrl.replace('/v1', '') })).toMatchObject({
      code: 'model_not_found',
    });
    expect(await failureOf({ baseUrl: model.baseUrl.replace('http', 'https') })).toMatchObject({
      code: 'model_certificate',
    });
    expect(await failureOf({ baseUrl: gone.origin })).toMatchObject({
      code: 'model_unreachable',
      details: { cause: 'ECONNREFUSED' },
    });
  });

  test.for([
    ['text/html', '<html>Sign in</html>'],
    ['application/json', '{"hello":1}'],
    ['text/event-stream', 'data: {"hello":1}\n\n'],
  ])('tells another kind of server (%s) from a model', async ([type, body]) => {
    const { origin } = await listen((_request, response) =>
      response.writeHead(200, { 'content-type': type }).end(body),
    );
    expect(await failureOf({ baseUrl: origin })).toMatchObject({ code: 'model_not_understood' });
  });

  test('sends no key after a redirect', async () => {
    const before = model.received.length;
    const { origin } = await listen((_request, response) =>
      response.writeHead(307, { location: `${model.baseUrl}/messages` }).end(),
    );
    expect(
      await failureOf({ provider: 'anthropic', baseUrl: origin, apiKey: API_KEY }),
    ).toMatchObject({ code: 'model_redirected' });
    expect(model.received).toHaveLength(before);
  });

  test.for(['openai', 'anthropic'])(
    'a profile of %s with no key takes none from the environment',
    async (provider, { onTestFinished }) => {
      const name = `${provider.toUpperCase()}_API_KEY`;
      process.env[name] = 'sk-from-the-environment';
      onTestFinished(() => void delete process.env[name]);
      expect(await failureOf({ provider })).toBe(null);
      expect(model.last().key).toBeFalsy();
    },
  );
});
