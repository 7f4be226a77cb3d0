<!--
  Shows whether a skill triggered. A skill that an earlier reply loaded is still before the model.
-->
<script setup lang="ts">
import { CircleCheck, CircleMinus, History } from '@lucide/vue';
import { computed } from 'vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import type { Reply, Turn } from '#shared/trials/playground/turn-schemas.ts';
import { t } from './words.ts';

const { conversation, turn, reply } = defineProps<{
  conversation: Conversation;
  turn: Turn;
  reply: Reply;
}>();

const loadedIn = ({ skills }: Reply) => skills.filter(({ loaded }) => loaded);

const verdict = computed(() => {
  const now = loadedIn(reply).map(({ name }) => name);
  if (now.length > 0) {
    return {
      tone: 'success',
      icon: CircleCheck,
      text: t('loaded', { name: now.join(', ') }),
    } as const;
  }
  const [first, second] = reply.skills;
  if (!first || reply.status !== 'complete') return undefined;

  const before = conversation.turns.slice(0, turn.number - 1).flatMap(({ replies }) => {
    const active = replies.filter((one) => one.active);
    const own = active.find(({ side }) => side === reply.side) ?? active[0];
    return own ? loadedIn(own) : [];
  });
  const kept = reply.skills.flatMap(({ name, digest }) =>
    before.some((one) => one.digest === digest) ? name : [],
  );
  if (kept.length > 0) {
    return {
      tone: 'neutral',
      icon: History,
      text: t('loadedBefore', { name: kept.join(', ') }),
    } as const;
  }
  return {
    tone: 'warning',
    icon: CircleMinus,
    text: second ? t('noneLoaded') : t('notLoaded', { name: first.name }),
  } as const;
});
</script>

<template>
  <StatusBadge
    v-if="verdict"
    :tone="verdict.tone"
    :icon="verdict.icon"
    class="max-w-full whitespace-normal!"
    >{{ verdict.text }}</StatusBadge
  >
</template>
