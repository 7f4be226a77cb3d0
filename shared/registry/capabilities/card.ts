import { z } from 'zod';
import { partSchema } from '../plugins/schemas.ts';
import { capabilitySchema, unreadCodeSchema } from './schemas.ts';

export const licenceSchema = z.object({
  name: z.string().optional().describe('An SPDX expression, or else the skill’s own words'),
  copying: z
    .enum(['allowed', 'conditional', 'forbidden', 'unknown'])
    .describe('`allowed` asks for no more than keeping its notice'),
  path: z.string().optional().describe('The file that states it. Absent if none does.'),
  line: z.int().optional(),
  inherited: z
    .literal(true)
    .optional()
    .describe('The file is above the skill in its repository, and `path` is only its name'),
});

/** What a skill does. These fields stand directly on an item, a version and a draft's check. */
export const cardSchema = z.object({
  cardReady: z
    .boolean()
    .describe('False while the files are being read. Empty lists then say nothing.'),
  capabilities: z.array(capabilitySchema),
  unreadCode: z.array(unreadCodeSchema).describe('What it does is missing from `capabilities`'),
  licence: licenceSchema.optional().describe('Absent until the card is ready'),
  parts: z.array(partSchema).optional().describe('What a plugin holds, once the card is ready'),
});

export const capabilityChangeSchema = z
  .object({
    gained: z.array(capabilitySchema).describe('Each at the first place where it is found'),
    lost: z
      .array(capabilitySchema)
      .optional()
      .describe(
        'At their places in the published version. A pusher reads only those of their own.',
      ),
  })
  .describe('Against what members get now');

/** The card of files that could become a skill's next version. */
export const updateCardSchema = cardSchema.extend({
  capabilityChange: capabilityChangeSchema
    .nullable()
    .describe('Null unless the card is ready, and the files would replace a published version'),
  publishedParts: z.array(partSchema).optional().describe('What the plugin holds for members now'),
});

export type Licence = z.infer<typeof licenceSchema>;
export type Card = z.infer<typeof cardSchema>;
export type CapabilityChange = z.infer<typeof capabilityChangeSchema>;
export type UpdateCard = z.infer<typeof updateCardSchema>;
