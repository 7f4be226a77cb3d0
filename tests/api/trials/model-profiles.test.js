import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MASK } from '#shared/platform/api/mask.ts';
import {
  addProfile,
  MODEL_SETTINGS,
  PROFILES,
  startConversation,
} from '#tests/helpers/playground.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { outcomeOf } from '#tests/helpers/review.js';
import { addPerson } from '#tests/helpers/team.js';
import { API_KEY, serveModel } from '#tests/model-servers/server.js';

test('a key is stored encrypted, shown masked, and stays with its destination', async () => {
  const [{ admin, folder, close }, model, other] = [
    await startRegistry(),
    await serveModel(),
    await serveModel(),
  ];
  const fields = {
    presetName: 'Local',
    provider: 'openai',
    modelId: 'test',
    baseUrl: model.baseUrl,
  };
  const { status, body } = await admin.post(PROFILES, {
    ...fields,
    apiKey: ` Bearer ${API_KEY}\n`,
  });
  expect([status, body]).toMatchObject([
    201,
    { ...fields, apiKey: MASK, apiKeyMasked: `${MASK}6789`, forMembers: false },
  ]);
  const path = `${PROFILES}/${body.id}`;

  await admin.patch(path, { modelId: 'other', apiKey: MASK, baseUrl: `${model.baseUrl}/` });
  await admin.post(`${path}/test`);
  expect(model.last()).toMatchObject({ key: API_KEY, body: { model: 'other' } });
  for (const change of [
    { baseUrl: other.baseUrl },
    { baseUrl: '', apiKey: MASK },
    { provider: 'anthropic' },
  ]) {
    expect(outcomeOf(await admin.patch(path, change))).toEqual([400, 'profile_key_needed']);
  }
  const elsewhere = {
    ...fields,
    presetName: undefined,
    id: body.id,
    baseUrl: other.baseUrl,
    apiKey: MASK,
  };
  expect(outcomeOf(await admin.post(`${PROFILES}/test`, elsewhere))).toEqual([
    400,
    'profile_key_needed',
  ]);
  expect(other.received).toEqual([]);

  rmSync(join(folder, 'secret.key'));
  expect((await admin.post(`${path}/test`)).body.failure.code).toBe('secret_unreadable');
  await admin.patch(path, { apiKey: API_KEY });
  expect((await admin.post(`${path}/test`)).body.ok).toBe(true);
  await close();
  expect(readFileSync(join(folder, 'skilldesk.db'), 'latin1')).not.toContain(API_KEY);
});

test('a profile that could not work is refused with its cause', async () => {
  const { admin } = await startRegistry();
  const usual = { presetName: 'One', provider: 'anthropic', modelId: 'test', baseUrl: null };
  expect((await admin.post(PROFILES, usual)).body).toMatchObject({ baseUrl: '', apiKey: '' });
  for (const [fields, code] of [
    [{ presetName: ' one' }, 'profile_name_taken'],
    [{ provider: 'openai-compatible' }, 'profile_address_needed'],
    [{ kind: 'image' }, 'profile_cannot_draw'],
    [{ apiKey: MASK }, 'profile_key_needed'],
    [{ apiKey: 'sk-abc…xyz' }, 'invalid_request'],
    [{ baseUrl: 'localhost:11434' }, 'invalid_request'],
    [{ baseUrl: 'https://me:secret@models.invalid' }, 'invalid_request'],
    [{ baseUrl: 'https://models.invalid/v1?key=secret' }, 'invalid_request'],
  ]) {
    const { body } = await admin.post(PROFILES, { ...usual, presetName: 'Two', ...fields });
    expect(body.error?.code, JSON.stringify(fields)).toBe(code);
  }
});

test('the model and each parameter come from the strongest level that sets them', async () => {
  const [{ admin }, model] = [await startRegistry(), await serveModel()];
  const talk = await startConversation(admin);
  expect(outcomeOf(await talk.post('/turns', { text: 'Hi' }))).toEqual([409, 'no_chat_model']);
  expect((await talk.get()).turns).toEqual([]);

  await addProfile(admin, model, { modelId: 'default' });
  const sent = async () => (await talk.say('Hi')) && model.last().body;
  expect(await sent()).toMatchObject({ model: 'default' });
  const levels = [
    [undefined, '*', { temperature: 0.1, topP: 0.5, maxOutputTokens: 100 }],
    [undefined, 'chat', { temperature: 0.2 }],
    [talk.id, '*', { temperature: 0.3, maxOutputTokens: 200 }],
    [talk.id, 'chat', { temperature: 0 }],
  ];
  for (const [index, [conversationId, slot, parameters]] of levels.entries()) {
    const { id: profileId } = await addProfile(admin, model, { modelId: `level-${index}` });
    await talk.choose({ conversationId, slot, profileId, parameters });
    expect(await sent()).toMatchObject({
      model: `level-${index}`,
      temperature: parameters.temperature,
      top_p: 0.5,
    });
  }
  expect(model.last().body.max_tokens).toBe(200);

  const painter = await addProfile(admin, model, { kind: 'image' });
  const settings = await talk.choose({ slot: 'chat', profileId: null });
  expect(settings).toMatchObject({
    chat: { model: { modelId: 'level-2' } },
    image: { model: { id: painter.id } },
  });
  expect(
    outcomeOf(await admin.patch(MODEL_SETTINGS, { slot: 'chat', profileId: painter.id })),
  ).toEqual([400, 'profile_wrong_kind']);
});

test('a member uses only what admins allow, and a model that is taken away is not replaced in silence', async () => {
  const [registry, model] = [await startRegistry(), await serveModel()];
  const [{ admin }, member] = [registry, await addPerson(registry)];
  const kept = await addProfile(admin, model, { forMembers: false });
  const talk = await startConversation(member);
  const codeOfSending = async () =>
    (await talk.post('/turns', { text: 'Hi', wait: true })).body.error?.code;
  expect(await codeOfSending()).toBe('no_chat_model');
  expect(outcomeOf(await member.patch(MODEL_SETTINGS, { slot: '*', profileId: kept.id }))).toEqual([
    404,
    'profile_not_found',
  ]);

  const [spare, chosen] = [await addProfile(admin, model), await addProfile(admin, model)];
  expect((await member.get('/api/v1/models')).body.data).toEqual(
    [spare, chosen].map(({ id, presetName, provider, kind, modelId }) => ({
      id,
      presetName,
      provider,
      kind,
      modelId,
    })),
  );
  await talk.choose({ profileId: chosen.id });
  for (const change of [{ forMembers: false }, { forMembers: true, status: 'disabled' }]) {
    await admin.patch(chosen.path, change);
    expect(await codeOfSending()).toBe('model_withdrawn');
  }
  await admin.delete(chosen.path);
  expect(await codeOfSending()).toBe('model_withdrawn');
  await talk.choose({ profileId: null });
  expect(await codeOfSending()).toBe(undefined);

  const painter = await addProfile(admin, model, { kind: 'image' });
  await member.patch(MODEL_SETTINGS, { slot: '*', profileId: painter.id });
  await admin.delete(painter.path);
  expect(await codeOfSending()).toBe(undefined);
  await addProfile(admin, model);
  await admin.delete(spare.path);
  expect(await codeOfSending()).toBe('model_withdrawn');
});
