import type { Component } from 'vue';
import { defineExtensionPoint, defineOutlet } from '#renderer/platform/extensions.ts';
import type { Label } from '#shared/platform/contract-types.ts';
import type { SkillDetail, Version } from '#shared/registry/skills/schemas.ts';

/** The content that a page shows. */
export interface SkillSource {
  kind: 'version' | 'draft' | 'item' | 'private';
  id: string;
  version?: number;
}

interface Shown {
  source: SkillSource;
  /** Stores what is being edited, before anything is done with it. */
  before?: () => Promise<unknown>;
}

/** Buttons in the header of a skill, a draft or an item. `small` ones show only their icon. */
export const SourceActions = defineOutlet<Shown & { small?: boolean }>();

/** Bars under that header. `revision` is a draft's. */
export const SourceBars = defineOutlet<Shown & { revision?: number }>();

/** What the message after an approval offers to do with a version that is not published. Each is a composable. */
export const unpublishedActions =
  defineExtensionPoint<() => { label: string; run: (source: SkillSource) => unknown }>();

/** Further tabs of a skill's page. Each component is given the `skill`. */
export const skillTabs = defineExtensionPoint<{
  name: string;
  label: Label;
  component: Component;
}>();

/** Buttons in a row of a skill's history. */
export const VersionActions = defineOutlet<{ skill: SkillDetail; version: Version }>();

/** What to know before skills are moved to the trash, or deleted for good. */
export const DeletionNotices = defineOutlet<{
  of: { ids: string[] } | { trashed: true };
  forGood?: boolean;
}>();

/** Links under the list of skills. */
export const SkillListLinks = defineOutlet();

/** What an empty inbox offers the owner. */
export const EmptyInboxOffers = defineOutlet();

/** What the owner sees in place of the inbox, until the first skill comes in. */
export const FirstRun = defineOutlet();
