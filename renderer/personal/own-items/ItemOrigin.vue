<!-- Whose an item is and where it came from, with the ways to share it and to update it. -->
<script setup lang="ts">
import { Lock, Users } from '@lucide/vue';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { personName } from '#renderer/platform/person-name.ts';
import { linkToTeamItem } from '#renderer/registry/library/kinds.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { OwnItem } from '#shared/personal/own-items/schemas.ts';
import { OWN_ROUTES, type OwnKind } from './kinds.ts';
import { useOwners } from './owners.ts';
import OwnerField from './OwnerField.vue';
import UpdateDialog from './UpdateDialog.vue';
import { t } from './words.ts';

const { kind, item } = defineProps<{
  kind: OwnKind;
  item: OwnItem;
  /** The recall's own notice then offers the update. */
  isRecalled?: boolean;
}>();

const [viewer, owners] = [useViewer(), useOwners()];
const [isUpdating, movingTo] = [ref(false), ref<string>()];
const beginMove = () =>
  (movingTo.value = owners.value.find(({ id }) => id !== item.workspaceId)?.id);
const move = () => OWN_ROUTES[kind].update({ id: item.id, body: { workspaceId: movingTo.value } });
</script>

<template>
  <p class="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
    <span class="chip">
      <component :is="item.workspaceId ? Users : Lock" class="size-3" />
      <span class="truncate">{{ item.workspaceName || t('personal') }}</span>
    </span>
    <button
      v-if="owners.length > 1 && item.author.id === viewer.account?.id"
      class="link"
      @click="beginMove"
    >
      {{ t(item.workspaceId ? 'move' : 'share') }}
    </button>
    <span v-if="item.workspaceId">{{ t('addedBy', { name: personName(item.author) }) }}</span>
    <span>{{ t('changed') }} <TimeAgo :time="item.updatedAt" /></span>
    <RouterLink v-if="item.source" :to="linkToTeamItem(kind, item.source.id)" class="link">
      {{ t('copiedFrom', { name: item.source.name }) }}
    </RouterLink>
    <button v-if="item.source?.isSkipped" class="link" @click="isUpdating = true">
      {{ t('skipped') }}
    </button>
  </p>
  <AppNotice v-if="item.source?.hasChanged && !item.source.isSkipped && !isRecalled" tone="accent">
    {{ t('sourceChanged', { name: item.source.name }) }}
    <template #action
      ><AppButton @click="isUpdating = true">{{ t('seeUpdate') }}</AppButton></template
    >
  </AppNotice>

  <UpdateDialog v-if="isUpdating" :kind :item @close="isUpdating = false" />
  <ConfirmDialog
    v-if="movingTo !== undefined"
    :title="t(item.workspaceId ? 'moveTitle' : 'shareTitle', { name: item.name })"
    :confirm="t(item.workspaceId ? 'confirmMove' : 'confirmShare')"
    :action="move"
    @close="movingTo = undefined"
  >
    <OwnerField v-model="movingTo" :without="[item.workspaceId]" />
    <p v-if="item.workspaceId">{{ t('movesOut', { name: item.workspaceName }) }}</p>
    <p v-if="item.workspaceId && kind === 'mcp'">{{ t('losesCredentials') }}</p>
    <p v-if="movingTo">{{ t(kind === 'mcp' ? 'sharesServer' : 'shares') }}</p>
  </ConfirmDialog>
</template>
