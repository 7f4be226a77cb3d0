<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import { SIDES, type Turn } from '#shared/trials/playground/turn-schemas.ts';
import ReplyView from './ReplyView.vue';
import UserMessage from './UserMessage.vue';
import { t } from './words.ts';

const { conversation } = defineProps<{ conversation: Conversation }>();

/** Within this distance of the end, the view follows what is written. */
const FOLLOW_PX = 48;

const turns = computed(() => conversation.turns.filter(({ state }) => state !== 'draft'));
const sidesOf = ({ replies }: Turn) =>
  SIDES.filter((side) => replies.some((reply) => reply.side === side));

const [view, content] = [useTemplateRef('view'), useTemplateRef('content')];
let follows = true;
let lastTop = 0;
function onScroll() {
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = view.value ?? {};
  follows =
    scrollHeight - scrollTop - clientHeight < FOLLOW_PX || (follows && scrollTop >= lastTop);
  lastTop = scrollTop;
}
useResizeObserver(
  [content, view],
  () => follows && view.value?.scrollTo({ top: view.value.scrollHeight }),
);
watch(
  () => turns.value.length,
  () => (follows = true),
);
</script>

<template>
  <section
    ref="view"
    :aria-label="t('transcript')"
    tabindex="0"
    class="min-h-0 flex-1 overflow-y-auto"
    @scroll="onScroll"
    @toggle.capture="follows = false"
  >
    <ol ref="content" class="flex flex-col gap-5 p-4">
      <li
        v-for="(turn, index) in turns"
        :key="turn.id"
        class="mx-auto flex w-full flex-col gap-2"
        :class="{ 'max-w-3xl': sidesOf(turn).length < 2 }"
      >
        <p
          v-if="sidesOf(turn).length > 1 && sidesOf(turns[index - 1] ?? turn).length < 2"
          class="text-center text-xs text-muted"
        >
          {{ t('sharedPast') }}
        </p>
        <UserMessage :conversation :turn />
        <div class="grid auto-cols-fr grid-flow-col gap-3">
          <ReplyView
            v-for="side in sidesOf(turn)"
            :key="side"
            :conversation
            :turn
            :side
            :is-compared="sidesOf(turn).length > 1"
            :is-last="index === turns.length - 1"
          />
        </div>
      </li>
    </ol>
  </section>
</template>
