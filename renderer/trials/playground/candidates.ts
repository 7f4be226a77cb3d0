import { loadAll } from '#renderer/platform/pages.ts';
import { personName } from '#renderer/platform/person-name.ts';
import { MAX_PAGE_SIZE } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
export const CANDIDATE_GROUPS = ['skills', 'draft', 'item', 'private'] as const;

export type CandidateGroup = (typeof CANDIDATE_GROUPS)[number];

export interface Candidate {
  id: string;
  name: string;
  detail: string;
}

const SHOWN = 50;

export async function findCandidates(
  group: CandidateGroup,
  q: string,
  isAdmin: boolean,
): Promise<Candidate[]> {
  const query = { q, limit: SHOWN };
  if (group === 'draft') {
    const drafts = await loadAll((page) => api.drafts.list({ query: page }));
    const found = drafts.filter(({ name }) => name && name.includes(q.trim().toLowerCase()));
    return found.map(({ id, name, author }) => ({ id, name, detail: personName(author) }));
  }
  if (group === 'item') {
    const { data } = await api.submissions.list({ query: { ...query, status: ['pending'] } });
    return data.map(({ id, name, submitter, description }) => ({
      id,
      name,
      detail: `${submitter.name} · ${description}`,
    }));
  }
  const { list } = group === 'private' ? api.ownSkills : isAdmin ? api.skills : api.catalog;
  const { data } = await list({ query });
  return data.map(({ id, name, description }) => ({ id, name, detail: description }));
}

/** Lists a skill's versions, newest first. */
export async function findVersions(id: string, isAdmin: boolean) {
  const query = { limit: MAX_PAGE_SIZE };
  if (!isAdmin) {
    const versions = (await api.catalog.versions({ id, query })).data.map(({ version }) => version);
    return { versions, isPublished: true };
  }
  const [skill, { data }] = await Promise.all([
    api.skills.get({ id }),
    api.skills.versions({ id, query }),
  ]);
  return {
    versions: data.map(({ version }) => version),
    isPublished: skill.enabled && skill.publishedVersion !== null,
  };
}
