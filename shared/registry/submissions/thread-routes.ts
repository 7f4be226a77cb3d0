import { z } from 'zod';
import { actorSchema } from '#shared/platform/actor.ts';
import { timeSchema } from '#shared/platform/api/fields.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';
import { fileChangeSchema, sha256Schema } from '#shared/platform/files/manifest.ts';
import { LIMITS } from '#shared/platform/limits.ts';
import { itemSummarySchema, reasonSchema } from './review-schemas.ts';
import { lineCommentSchema, removedLineSchema } from './schemas.ts';

const oldSideSchema = z.strictObject({
  sha256: sha256Schema.describe("The earlier file: the diff's `before`"),
  line: removedLineSchema.shape.line,
});

const commentSchema = lineCommentSchema.extend({
  removed: removedLineSchema.extend(oldSideSchema.shape).optional(),
  id: z.string(),
  author: actorSchema,
  createdAt: timeSchema,
});

const newCommentSchema = z
  .strictObject({
    path: lineCommentSchema.shape.path,
    line: lineCommentSchema.shape.line.default(null),
    removed: oldSideSchema
      .optional()
      .describe('In place of `line`, for a line that the push removes'),
    text: reasonSchema,
  })
  .refine(({ line, removed }) => !line || !removed, {
    path: ['removed'],
    error: FIELD_PROBLEMS.line_twice,
  });

const attemptSchema = itemSummarySchema
  .pick({ id: true, status: true, createdAt: true, reviewNote: true, reviewer: true })
  .extend({ comments: z.array(commentSchema) });

const viewedFileSchema = z.object({
  path: z.string().max(LIMITS.pathBytes),
  sha256: sha256Schema.or(z.literal('')).describe('Empty for a file that is removed'),
  executable: z.boolean(),
});

const threadSchema = z.object({
  comments: z.array(commentSchema),
  previous: attemptSchema
    .nullable()
    .describe("The submitter's attempt at this name before this one"),
  lastReview: attemptSchema
    .nullable()
    .describe('The latest attempt that the caller decided or commented on, else that anyone did'),
  viewed: z.array(viewedFileSchema).describe('What the caller marked, in any item of this name'),
});

export type Comment = z.infer<typeof commentSchema>;
export type NewComment = z.infer<typeof newCommentSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
export type ViewedFile = z.infer<typeof viewedFileSchema>;
export type Thread = z.infer<typeof threadSchema>;

export const threadRoutes = defineRoutes({
  get: {
    method: 'GET',
    path: '/admin/v1/skill-submissions/:itemId/thread',
    access: 'admin',
    summary: "Read an item's comments, the attempts before it, and the files marked as viewed",
    response: threadSchema,
  },
  since: {
    method: 'GET',
    path: '/admin/v1/skill-submissions/:itemId/since/:earlierId',
    access: 'admin',
    summary: 'Compare an item with an earlier one',
    response: z.object({ files: z.array(fileChangeSchema) }),
  },
  comment: {
    method: 'POST',
    path: '/admin/v1/skill-submissions/:itemId/comments',
    access: 'admin',
    summary:
      'Comment on a line of a pending item, or on one that it removes. The pusher reads it with the verdict.',
    body: newCommentSchema,
    response: commentSchema,
    statuses: [201],
  },
  removeComment: {
    method: 'DELETE',
    path: '/admin/v1/skill-submissions/:itemId/comments/:id',
    access: 'admin',
    summary: 'Delete a comment on a pending item',
    response: 'none',
  },
  markViewed: {
    method: 'PUT',
    path: '/admin/v1/skill-submissions/:itemId/viewed',
    access: 'admin',
    summary:
      'Mark a file as viewed by the caller, for as long as it has this content, or unmark it',
    body: z.strictObject({ ...viewedFileSchema.shape, viewed: z.boolean() }),
    response: 'none',
  },
});
