import { afterAll, expect, test } from 'vitest';
import { bodyOf, STYLES } from '#tests/helpers/own-library.js';
import { addProfile, startConversation } from '#tests/helpers/playground.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';
import { PIXEL, serveModel } from '#tests/model-servers/server.js';

const HIDDEN = 'zqx in black ink';

const registry = await shareRegistry();
const { admin } = registry;
const [model, member] = [await serveModel(afterAll), await addPerson(registry)];
const { id: styleId } = await bodyOf(admin.post(STYLES, { name: 'Ink', hiddenPrompt: HIDDEN }));
const image = { styleId };

async function everythingOf(talk, reply) {
  const exported = (await member.get(`${talk.path}/export`)).body;
  return JSON.stringify([await talk.get(), await talk.snapshotOf(reply)]) + exported;
}

test.for([
  ['openai', { size: '1536x1024' }],
  ['xai', { aspect_ratio: '3:2' }],
  ['openai-compatible', { size: '1536x1024', response_format: 'b64_json' }],
])(
  '%s is sent the hidden prompt, and the member gets the image alone',
  async ([provider, shape]) => {
    const profile = await addProfile(admin, model, { provider, kind: 'image' });
    const talk = await startConversation(member, { profile });
    await talk.choose({ slot: 'image', parameters: { imageSize: '1536x1024' } });
    const signed = Buffer.concat([
      PIXEL.subarray(0, 33),
      Buffer.from(`\0\0\0\x10tEXt${HIDDEN}crc!`),
      PIXEL.subarray(33),
    ]);
    model.next({ image: signed });
    const reply = await talk.say('A heron', { image });
    expect(model.last().body).toMatchObject({ prompt: `A heron\n\n${HIDDEN}`, ...shape });

    const { headers, body } = await member.get(reply.imageUrl);
    expect([headers.get('content-type'), body]).toEqual(['image/png', PIXEL]);
    expect(await everythingOf(talk, reply)).not.toContain('zqx');
    expect((await admin.get(reply.imageUrl)).status).toBe(404);
  },
);

test('an error that echoes the prompt, in any form, reaches an admin and no member', async () => {
  const profile = await addProfile(admin, model, { kind: 'image' });
  const refuse = ({ body }) => ({ status: 400, message: `Refused: ${body.prompt.toUpperCase()}` });
  const talk = await startConversation(member, { profile });
  model.next(refuse, refuse);
  const reply = await talk.say('A heron', { image });
  expect(reply.failure.code).toBe('model_refused');
  expect(await everythingOf(talk, reply)).not.toMatch(/zqx/i);
  const told = await (await startConversation(admin, { profile })).say('A heron', { image });
  expect(told.failure.details.said).toContain(HIDDEN.toUpperCase());
});

test('what is not an image is not kept, a disabled style is not found, and chat skips images', async () => {
  await addProfile(admin, model);
  const talk = await startConversation(member, {
    profile: await addProfile(admin, model, { kind: 'image' }),
  });
  model.next({ image: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>') });
  expect(await talk.say('A heron', { image: {} })).toMatchObject({
    imageUrl: null,
    failure: { code: 'model_drew_nothing' },
  });
  const { id } = await bodyOf(admin.post(STYLES, { name: 'Off', enabled: false }));
  expect(outcomeOf(await talk.post('/turns', { text: 'A heron', image: { styleId: id } }))).toEqual(
    [404, 'image_style_not_found'],
  );
  await talk.say('Hello');
  expect(model.last().messages).toMatchObject([{ text: 'Hello' }]);
});
