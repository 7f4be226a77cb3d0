import type { Copy } from '#shared/delivery/computer/schemas.ts';
import type { AgentId } from '#shared/delivery/installer/agents.ts';

/** Says how an agent comes to load a skill in a scope, given the copies that have the skill's name. */
export function loadedCopiesOf(copies: Copy[], agent: AgentId, scope: string) {
  const loaded = copies
    .flatMap((copy) => copy.places.map((place) => ({ copy, place })))
    .filter(({ place }) => place.loadedBy.includes(agent));
  const here = loaded.filter(({ place }) => place.scope === scope);
  const own = here.find(({ place }) => place.agents.includes(agent));
  return {
    /** The copy in the agent's own folder. */
    own,
    /** A copy in another agent's folder, which spares this agent one of its own. */
    borrowed: own ? undefined : here[0],
    /** The skill comes from the user's folders, which a project's other members do not have. */
    isInherited: here.length === 0 && loaded.some(({ place }) => place.scope === ''),
  };
}
