import { api } from '../api.ts';

/** The routes of each kind that a library holds. */
export const OWN_ROUTES = { skills: api.ownSkills, prompts: api.ownPrompts, mcp: api.ownServers };

export type OwnKind = keyof typeof OWN_ROUTES;

export const OWN_KINDS = Object.keys(OWN_ROUTES) as OwnKind[];

export const linkToOwn = (kind: OwnKind, id: string) => ({
  name: 'library',
  params: { id },
  query: { kind },
});
