import type { Card } from '#shared/registry/capabilities/card.ts';
import type { Context } from '../context.ts';
import { toCard } from './analysis.ts';
import { findAnalysis, lacksCard } from './stored.ts';

/** Has a worker make the cards that these manifests lack. It costs nothing once they are there. */
export async function awaitCards({ db, workers }: Context, manifests: string[]): Promise<void> {
  const missing = manifests.filter((manifest) => lacksCard(db, manifest));
  if (missing.length > 0) await workers.writer.run('makeCards', missing);
}

/** Returns the card of a version's files, which is made when it is first needed. */
export async function cardOf(context: Context, manifest: string): Promise<Card> {
  await awaitCards(context, [manifest]);
  return toCard(findAnalysis(context.db, manifest));
}
