import { z } from 'zod';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { dailyTokensSchema } from '#shared/platform/settings/fields.ts';
import {
  accessSchema,
  connectionTestSchema,
  modelSchema,
  modelSettingsSchema,
  profileFieldsSchema,
  profileSchema,
  settingChangeSchema,
} from './schemas.ts';
import { memberUsageSchema, usageQuerySchema, usageSchema } from './usage.ts';

const PROFILES = '/admin/v1/llm-profiles';

const profileQuerySchema = listQuery(['created_at', 'name'], 'asc');

const newProfileSchema = profileFieldsSchema
  .partial()
  .required({ presetName: true, provider: true, modelId: true });

const unsavedSchema = accessSchema
  .partial()
  .required({ provider: true, modelId: true })
  .extend({ id: z.string().optional().describe('The profile whose key a mask stands for') });

export type ProfileQuery = z.infer<typeof profileQuerySchema>;
export type NewProfile = z.infer<typeof newProfileSchema>;
export type UnsavedProfile = z.infer<typeof unsavedSchema>;

export const modelRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: PROFILES,
    access: 'admin',
    summary: 'List model profiles',
    query: profileQuerySchema,
    response: pageOf(profileSchema),
  },
  create: {
    method: 'POST',
    path: PROFILES,
    access: 'admin',
    summary: 'Add a model profile. Members get it only with `forMembers`.',
    body: newProfileSchema,
    response: profileSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: `${PROFILES}/:id`,
    access: 'admin',
    summary: 'Read a model profile',
    response: profileSchema,
  },
  update: {
    method: 'PATCH',
    path: `${PROFILES}/:id`,
    access: 'admin',
    summary: 'Change a model profile. A new provider or address needs the key again.',
    body: profileFieldsSchema.partial(),
    response: profileSchema,
  },
  remove: {
    method: 'DELETE',
    path: `${PROFILES}/:id`,
    access: 'admin',
    summary: 'Delete a model profile',
    response: 'none',
  },
  test: {
    method: 'POST',
    path: `${PROFILES}/:id/test`,
    access: 'admin',
    summary: 'Send one small request, or make one image, and say what went wrong',
    response: connectionTestSchema,
  },
  testUnsaved: {
    method: 'POST',
    path: `${PROFILES}/test`,
    access: 'admin',
    summary: 'Test a profile before saving it',
    body: unsavedSchema,
    response: connectionTestSchema,
  },
  listUsage: {
    method: 'GET',
    path: '/admin/v1/model-usage',
    access: 'admin',
    summary: 'List each member’s allowance, and their use of it by day',
    query: usageQuerySchema,
    response: pageOf(memberUsageSchema),
  },
  setAllowance: {
    method: 'PUT',
    path: '/admin/v1/accounts/:id/allowance',
    access: 'admin',
    summary: 'Give one member a daily allowance of their own',
    body: z.strictObject({
      dailyTokens: dailyTokensSchema.nullable().describe('Null for the usual allowance'),
    }),
    response: 'none',
  },
  ownUsage: {
    method: 'GET',
    path: '/api/v1/model-usage',
    access: 'account',
    summary: 'Read your allowance, and your use of it by day',
    response: usageSchema,
  },
  listUsable: {
    method: 'GET',
    path: '/api/v1/models',
    access: 'account',
    summary: 'List the models that you may use',
    query: profileQuerySchema,
    response: pageOf(modelSchema),
  },
  settings: {
    method: 'GET',
    path: '/api/v1/model-settings',
    access: 'account',
    summary: 'Read your choices of models and parameters, and what they come to',
    query: z.object({ conversationId: z.string().optional() }),
    response: modelSettingsSchema,
  },
  changeSetting: {
    method: 'PATCH',
    path: '/api/v1/model-settings',
    access: 'account',
    summary: 'Choose a model or parameters for one slot',
    body: settingChangeSchema,
    response: modelSettingsSchema,
  },
});
