<script setup lang="ts">
import { useViewer } from '#renderer/identity/viewer.ts';
import { useQuickAction } from '#renderer/platform/action.ts';
import { personName } from '#renderer/platform/person-name.ts';
import FindingList from '#renderer/registry/findings/FindingList.vue';
import ItemStatusBadge from '#renderer/registry/submissions/ItemStatusBadge.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { Proposal } from '#shared/personal/own-items/proposal.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { skillId } = defineProps<{ skillId: string; proposal: Proposal }>();

const viewer = useViewer();
const withdraw = useQuickAction(() => api.ownSkills.withdraw({ id: skillId }));
</script>

<template>
  <section
    tabindex="0"
    :aria-label="t('proposal')"
    class="flex max-h-64 flex-col gap-1.5 overflow-y-auto rounded-md border bg-panel px-3 py-2 wrap-anywhere"
  >
    <div class="flex items-center gap-2">
      <ItemStatusBadge :status="proposal.status" />
      <span class="mr-auto text-xs text-muted">
        {{ t('proposedBy', { name: personName(proposal.proposer) }) }} ·
        <TimeAgo :time="proposal.createdAt" />
      </span>
      <AppButton
        v-if="proposal.status === 'pending' && proposal.proposer.id === viewer.account?.id"
        :busy="withdraw.busy"
        @click="withdraw.run()"
        >{{ t('withdraw') }}</AppButton
      >
    </div>
    <p v-if="proposal.result">
      {{
        t(proposal.result.published ? 'approvedAs' : 'approvedUnpublished', {
          name: proposal.result.skill,
          version: proposal.result.version,
        })
      }}
    </p>
    <p v-if="proposal.status === 'unchanged'">{{ t('unchanged') }}</p>
    <p v-if="proposal.reviewNote" class="whitespace-pre-line">{{ proposal.reviewNote }}</p>
    <div
      v-for="(comment, index) in proposal.comments"
      :key="index"
      class="border-l-2 border-edge pl-2"
    >
      <p class="truncate font-mono text-xs text-muted">
        <del v-if="comment.removed?.text">{{ comment.removed.text }}</del>
        <template v-else>{{ comment.quote || comment.path }}</template>
      </p>
      <p class="whitespace-pre-line">{{ comment.text }}</p>
    </div>
    <FindingList
      v-if="['pending', 'invalid'].includes(proposal.status) && proposal.checks.length > 0"
      :findings="proposal.checks"
      :files="[]"
      class="-mx-3 border-b-0"
    />
  </section>
</template>
