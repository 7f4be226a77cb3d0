import type { LibraryList } from '#renderer/registry/library/kind-types.ts';
import { api } from '../api.ts';

/** The routes of each kind that people and workspaces keep for themselves. */
export const OWN_ROUTES = { skills: api.ownSkills, prompts: api.ownPrompts, mcp: api.ownServers };

export type OwnKind = keyof typeof OWN_ROUTES;

export const OWN_KINDS = Object.keys(OWN_ROUTES) as OwnKind[];

/** What the Library shows under "Mine". */
export const OWN_LISTS = OWN_KINDS.map((kind): LibraryList & { kind: string } => ({
  kind,
  view: 'own-items',
  topic: 'own-library',
  load: (query) => OWN_ROUTES[kind].list({ query }),
}));

export const linkToOwn = (kind: OwnKind, id: string) => ({
  name: 'own-items',
  params: { id },
  query: { kind },
});
