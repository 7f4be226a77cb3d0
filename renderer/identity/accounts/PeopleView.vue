<script setup lang="ts">
import { Plus, UserPlus } from '@lucide/vue';
import { ref } from 'vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { t as workspaceWords } from '../workspaces/words.ts';
import WorkspaceDialog from '../workspaces/WorkspaceDialog.vue';
import WorkspaceList from '../workspaces/WorkspaceList.vue';
import AccountTable from './AccountTable.vue';
import InviteDialog from './InviteDialog.vue';
import InviteList from './InviteList.vue';
import { t } from './words.ts';

const tab = useUrlValue('tab');
const isAdding = ref(false);
</script>

<template>
  <div class="toolbar px-4">
    <h2 class="mr-2 text-base font-semibold">{{ t('people') }}</h2>
    <SegmentedControl
      v-model="tab"
      :label="t('people')"
      :options="[
        { value: '', label: t('accounts') },
        { value: 'workspaces', label: workspaceWords('title') },
      ]"
      class="mr-auto"
    />
    <AppButton variant="primary" :icon="tab ? Plus : UserPlus" @click="isAdding = true">
      {{ tab ? workspaceWords('new') : t('invite') }}
    </AppButton>
  </div>
  <WorkspaceList v-if="tab" />
  <template v-else>
    <AccountTable />
    <InviteList />
  </template>
  <component :is="tab ? WorkspaceDialog : InviteDialog" v-if="isAdding" @close="isAdding = false" />
</template>
