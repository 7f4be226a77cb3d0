<script setup lang="ts">
import { computed, ref, watchEffect, watchSyncEffect } from 'vue';
import { RouterView, useRoute, useRouter } from 'vue-router';
import DropTarget from '#renderer/delivery/computer/DropTarget.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { useMenuCommands } from '#renderer/platform/desktop.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useLiveUpdates } from '#renderer/platform/live.ts';
import { signedIn } from '#renderer/platform/session.ts';
import { t } from '#renderer/platform/words.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { NUMBERED_PLACES, type MenuCommand } from '#shared/platform/desktop-bridge.ts';
import AppSidebar from './AppSidebar.vue';
import JumpDialog from './JumpDialog.vue';
import { pathOf, usePlaces } from './places.ts';
import ShortcutsDialog from './ShortcutsDialog.vue';

const [route, router] = [useRoute(), useRouter()];
const [viewer, places] = [useViewer(), usePlaces()];
const connected = useLiveUpdates();
const dialog = ref<'jump' | 'shortcuts'>();

watchSyncEffect(() => {
  signedIn.value = viewer.account && { id: viewer.account.id, isOwner: viewer.isOwner };
});

const mayOpen = computed(() => viewer.mayOpen(route.meta.openTo));
watchEffect(() => {
  if (viewer.isReady && !mayOpen.value) void router.replace(places.value[0]?.path ?? '/settings');
});

function obey(command: MenuCommand) {
  if (command === 'jump' || command === 'shortcuts') dialog.value = command;
  else void router.push(pathOf(command));
}

/** The numbers count the entries that the viewer sees. */
function goToNumbered(index: number) {
  const place = places.value[index];
  if (place && place.name !== 'settings') obey(place.name);
}

useMenuCommands(obey);
useShortcuts({
  'mod+k': () => obey('jump'),
  '?': () => obey('shortcuts'),
  'mod+,': () => obey('settings'),
  ...Object.fromEntries(
    NUMBERED_PLACES.map((_name, index) => [`mod+${index + 1}`, () => goToNumbered(index)]),
  ),
});
</script>

<template>
  <div v-if="viewer.isReady" class="flex h-full">
    <AppSidebar @command="obey" />
    <main class="relative flex min-w-0 flex-1 flex-col">
      <AppNotice v-if="!connected" tone="warning" class="m-2">{{ t('reconnecting') }}</AppNotice>
      <RouterView v-if="mayOpen" />
      <DropTarget v-if="viewer.isOwner && route.name !== 'draft'" />
    </main>
    <JumpDialog v-if="dialog === 'jump'" @close="dialog = undefined" />
    <ShortcutsDialog v-if="dialog === 'shortcuts'" @close="dialog = undefined" />
  </div>
  <ErrorNotice v-else :error="viewer.error" class="m-3" />
</template>
