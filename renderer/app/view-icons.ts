import { Archive, Inbox, KeyRound, Library, ScrollText, Settings } from '@lucide/vue';
import type { Component } from 'vue';
import type { ViewName } from '#shared/app/desktop-bridge.ts';

export const VIEW_ICONS: Record<ViewName, Component> = {
  inbox: Inbox,
  processed: Archive,
  skills: Library,
  keys: KeyRound,
  audit: ScrollText,
  settings: Settings,
};
