<script setup lang="ts">
import { useViewer } from '#renderer/identity/viewer.ts';
import { t } from '#renderer/platform/words.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { MODIFIER } from '#renderer/ui/shortcuts.ts';
import { usePlaces } from './places.ts';

const emit = defineEmits<{ close: [] }>();

const [viewer, places] = [useViewer(), usePlaces()];

const SHORTCUTS = [
  ['jump', `${MODIFIER} K`],
  ['key.views', `${MODIFIER} 1–${places.value.length - 1}`],
  ['view.settings', `${MODIFIER} ,`],
  ['key.search', '/'],
  ['key.rows', 'J', 'K'],
  ['key.processed', 'D'],
  ['key.files', ']', '['],
  ['key.into', 'I'],
  ['key.intoRemoved', '⇧ I'],
  ['key.preview', 'P'],
  ['key.layout', 'S'],
  ['key.fold', 'Z'],
  ['key.card', 'W'],
  ['key.finding', 'F'],
  ['key.comment', 'C'],
  ['key.viewed', 'V'],
  ['key.since', 'L'],
  ['key.approve', 'A'],
  ['key.reject', 'R'],
  ['key.selectItems', 'X', '⇧ X'],
  ['key.bulk', '⇧ A', '⇧ R'],
  ['key.new', 'N'],
  ['key.edit', 'E'],
  ['key.check', 'C'],
  ['key.details', 'T'],
  ['key.save', `${MODIFIER} S`],
  ['key.tabFocus', MODIFIER === 'Ctrl' ? 'Ctrl M' : 'Ctrl ⇧ M'],
  ['key.select', 'X', `${MODIFIER} A`],
  ['key.reorder', '⇧ J', '⇧ K'],
  ['key.remove', 'Delete'],
  ['shortcuts', '?'],
] as const;
const FOR_MEMBERS = [
  'jump',
  'key.views',
  'view.settings',
  'key.search',
  'key.rows',
  'key.files',
  'key.preview',
  'shortcuts',
];
</script>

<template>
  <AppDialog :title="t('shortcuts')" :wide="viewer.isAdmin" @close="emit('close')">
    <dl class="gap-6" :class="{ 'columns-2': viewer.isAdmin }">
      <div
        v-for="[action, ...keys] in SHORTCUTS.filter(
          ([name]) => viewer.isAdmin || FOR_MEMBERS.includes(name),
        )"
        :key="action"
        class="flex break-inside-avoid items-center justify-between gap-2 border-b py-1"
      >
        <dt>{{ t(action) }}</dt>
        <dd class="flex shrink-0 gap-1">
          <kbd v-for="key in keys" :key>{{ key }}</kbd>
        </dd>
      </div>
    </dl>
  </AppDialog>
</template>
