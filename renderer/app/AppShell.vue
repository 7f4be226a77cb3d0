<script setup lang="ts">
import { ref } from 'vue';
import { RouterView, useRouter } from 'vue-router';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import ToastHost from '#renderer/ui/ToastHost.vue';
import { VIEW_NAMES, type MenuCommand } from '#shared/app/desktop-bridge.ts';
import AppSidebar from './AppSidebar.vue';
import { desktop } from './desktop.ts';
import JumpDialog from './JumpDialog.vue';
import { useLiveUpdates } from './live.ts';
import ShortcutsDialog from './ShortcutsDialog.vue';
import { t } from './words.ts';

const router = useRouter();
const connected = useLiveUpdates();
const dialog = ref<'jump' | 'shortcuts'>();

function obey(command: MenuCommand) {
  if (command === 'jump' || command === 'shortcuts') dialog.value = command;
  else void router.push(`/${command}`);
}

desktop?.onMenuCommand(obey);
useShortcuts({
  'mod+k': () => obey('jump'),
  '?': () => obey('shortcuts'),
  ...Object.fromEntries(VIEW_NAMES.map((name, index) => [`mod+${index + 1}`, () => obey(name)])),
});
</script>

<template>
  <div class="flex h-full">
    <AppSidebar @command="obey" />
    <main class="relative flex min-w-0 flex-1 flex-col">
      <AppNotice v-if="!connected" tone="warning" class="m-2">{{ t('reconnecting') }}</AppNotice>
      <RouterView />
    </main>
    <JumpDialog v-if="dialog === 'jump'" @close="dialog = undefined" />
    <ShortcutsDialog v-if="dialog === 'shortcuts'" @close="dialog = undefined" />
    <ToastHost />
  </div>
</template>
