import type { Copy } from '#shared/delivery/computer/schemas.ts';
import type { AgentId } from '#shared/delivery/installer/agents.ts';

/** How an agent comes to load a skill in a scope, given the copies that have the skill's name. */
export function holdingOf(copies: Copy[], agent: AgentId, scope: string) {
  const loaded = copies
    .flatMap((copy) => copy.places.map((place) => ({ copy, place })))
    .filter(({ place }) => place.loadedBy.includes(agent));
  const here = loaded.filter(({ place }) => place.scope === scope);
  const own = here.find(({ place }) => place.agents.includes(agent));
  return {
    /** In a folder of its own. */
    own,
    /** In another agent's folder, so that it needs no copy. */
    borrowed: own ? undefined : here[0],
    /** From the user's folders, which a project's other members do not have. */
    isInherited: here.length === 0 && loaded.some(({ place }) => place.scope === ''),
  };
}
