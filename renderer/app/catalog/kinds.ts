import type { Component } from 'vue';
import OfferedPane from '#renderer/mcp/servers/OfferedPane.vue';
import OfferedStyle from '#renderer/personal/image-styles/OfferedStyle.vue';
import OfferedPrompt from '#renderer/personal/prompts/OfferedPrompt.vue';
import type { ListedEntry } from '#renderer/registry/entries/entry.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { Topic } from '#shared/platform/contract-types.ts';
import { api } from '../api.ts';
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
