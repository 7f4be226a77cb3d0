import { eq } from 'drizzle-orm';
import { imageTypeOf } from '#core/personal/image-styles/example.ts';
import { fileOperations } from '#core/registry/files/service.ts';
import { failure } from '#shared/trials/errors.ts';
import { drawFor } from '../models/spending.ts';
import { PIXELS_OF } from './image-metadata.ts';
import { replies } from './tables.ts';
import { countTokens, record, type ReplyContext } from './reply-context.ts';

/** Generates an image. This is the one place where a style's hidden prompt meets the user's. */
export async function generateImage(writing: ReplyContext): Promise<'complete'> {
  const { context, actor, plan, signal } = writing;
  const { profile, message, hiddenPrompt, ingredients } = plan;
  const prompt = hiddenPrompt ? `${message}\n\n${hiddenPrompt}` : message;
  const spender = { accountId: actor.id, profileId: profile.id, signal };
  const drawn = await drawFor(context, spender, prompt, ingredients.parameters.imageSize);

  const imageType = await imageTypeOf(drawn.bytes);
  const pixelsOf = imageType && PIXELS_OF[imageType];
  const bytes = pixelsOf && (hiddenPrompt ? pixelsOf(drawn.bytes) : drawn.bytes);
  if (!bytes) throw failure('model_drew_nothing', { name: profile.presetName });
  const { sha256: image } = await fileOperations.store(context, Uint8Array.from(bytes));
  await record(writing, (tx) => {
    tx.update(replies).set({ image, imageType }).where(eq(replies.id, plan.replyId)).run();
    countTokens(tx, writing, drawn);
  });
  return 'complete';
}
