import type { Component } from 'vue';
import { api } from '#renderer/app/api.ts';
import type { Page } from '#shared/api/list.ts';
import type { Topic } from '#shared/events/routes.ts';
import type { Highlighted } from '#shared/search/highlight.ts';
import OfferedPane from '../mcp/OfferedPane.vue';
import CatalogPane from './CatalogPane.vue';

interface Entry {
  id: string;
  name: string;
  icon: string;
  description: string;
  displayDescription?: string;
  snippet?: { parts: Highlighted } | null;
}

interface Kind {
  topic: Topic;
  list(input: { query: { q: string; offset: number; limit: number } }): Promise<Page<Entry>>;
  /** Takes the entry's `id`. */
  pane: Component;
}

/** What the catalog holds. */
export const KINDS: Record<'skills' | 'mcp', Kind> = {
  skills: { topic: 'skills', list: api.catalog.list, pane: CatalogPane },
  mcp: { topic: 'mcp', list: api.offeredMcp.list, pane: OfferedPane },
};

export const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
