import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { errorBodySchema } from '#shared/platform/errors/app-error.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { FINGERPRINT } from '#shared/platform/fingerprint.ts';

const blankOr = <Schema extends z.ZodType<string, string>>(schema: Schema) =>
  z
    .string()
    .trim()
    .pipe(z.union([z.literal(''), schema]));

const originSchema = z
  .url({
    protocol: /^https?$/,
    abort: true,
    error: FIELD_PROBLEMS.public_address,
  })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, FIELD_PROBLEMS.origin_only)
  .overwrite((url) => new URL(url).origin);

export const sharingSettingsSchema = z.strictObject({
  enabled: z.boolean(),
  interface: z.string().max(200).describe('Its name, or empty for all'),
  port: z
    .int()
    .min(0)
    .max(65_535)
    .nullable()
    .describe('Null for the one after the local port; 0 for any'),
  hostName: blankOr(z.hostname(FIELD_PROBLEMS.host_name).toLowerCase()).describe(
    'Empty to look for one',
  ),
  publicUrl: blankOr(originSchema).describe('The address of a proxy in front, or empty'),
  trustedProxies: z
    .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], FIELD_PROBLEMS.ip_range))
    .max(20)
    .refine(
      (ranges) => !ranges.some((range) => range.endsWith('/0')),
      FIELD_PROBLEMS.trusts_everyone,
    )
    .describe('Whose X-Forwarded-For is believed'),
  certificateFile: z
    .string()
    .trim()
    .max(4096)
    .describe('A PEM file on the host, or empty for a certificate that Skilldesk makes'),
  keyFile: z.string().trim().max(4096),
  plainHttp: z.boolean().describe('No encryption, for a network that has its own'),
  announcedFingerprint: blankOr(z.string().regex(FINGERPRINT, FIELD_PROBLEMS.fingerprint)).describe(
    'Set it to the fingerprint once teammates know that, to clear fingerprintIsNew',
  ),
  keepAwake: z.boolean().describe('For the desktop app'),
  startAtLogin: z.boolean().describe('For the desktop app'),
});

const siteSchema = z.object({
  url: z.string().describe('The shared address; while sharing is off, the local one'),
  fingerprint: z
    .string()
    .optional()
    .describe('What clients pin, if Skilldesk made the certificate'),
  isShared: z.boolean(),
  hasTeam: z.boolean().describe('Whether there is any account but the owner'),
});

const sharingSchema = sharingSettingsSchema.extend({
  url: z.string().nullable().describe('Null while not listening'),
  listeningPort: z.int().nullable(),
  encryption: z.enum(['automatic', 'certificate', 'proxy', 'none']).nullable(),
  fingerprint: z.string().nullable().describe('What clients pin, if encryption is automatic'),
  fingerprintIsNew: z
    .enum(['first', 'key_lost'])
    .nullable()
    .describe('Why teammates who joined earlier do not have it'),
  publicHost: z
    .string()
    .nullable()
    .describe('The one host outside private networks that the authority can vouch for'),
  error: errorBodySchema.shape.error.nullable().describe('Why it is enabled and yet not listening'),
  interfaces: z.array(z.object({ name: z.string(), address: z.string(), isLoopback: z.boolean() })),
});

export type SharingSettings = z.infer<typeof sharingSettingsSchema>;
export type Sharing = z.infer<typeof sharingSchema>;

export const sharingRoutes = defineRoutes({
  publicAddress: {
    method: 'GET',
    path: '/api/v1/site',
    access: 'account',
    summary: 'Read the address to give to others',
    response: siteSchema,
  },
  get: {
    method: 'GET',
    path: '/admin/v1/sharing',
    access: 'owner',
    summary: 'Read how the registry is shared',
    response: sharingSchema,
  },
  update: {
    method: 'PATCH',
    path: '/admin/v1/sharing',
    access: 'owner',
    summary: 'Start, change or stop sharing. If the listener cannot open, nothing changes.',
    body: sharingSettingsSchema.partial(),
    response: sharingSchema,
  },
});
