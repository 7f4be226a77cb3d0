import type { Component } from 'vue';
import { api } from '#renderer/app/api.ts';
import type { Page } from '#shared/api/list.ts';
import type { Topic } from '#shared/events/routes.ts';
import type { ListedEntry } from '../entries/entry.ts';
import OfferedStyle from '../image-styles/OfferedStyle.vue';
import OfferedPane from '../mcp/OfferedPane.vue';
import OfferedPrompt from '../prompts/OfferedPrompt.vue';
import CatalogPane from './CatalogPane.vue';

interface Kind {
  topic: Topic;
  list(input: {
    query: { q: string; offset: number; limit: number };
  }): Promise<Page<ListedEntry & { exampleImageUrl?: string }>>;
  /** Takes the entry's `id`. */
  pane: Component;
}

/** What the catalog holds, each in the admin's order. */
export const KINDS: Record<'skills' | 'prompts' | 'mcp' | 'styles', Kind> = {
  skills: { topic: 'skills', list: api.catalog.list, pane: CatalogPane },
  prompts: { topic: 'prompts', list: api.prompts.listOffered, pane: OfferedPrompt },
  mcp: {
    topic: 'mcp',
    list: ({ query }) => api.offeredMcp.list({ query: { ...query, sort_by: 'sort_order' } }),
    pane: OfferedPane,
  },
  styles: { topic: 'image-styles', list: api.imageStyles.listOffered, pane: OfferedStyle },
};

export const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
