<!-- What a server said of itself, and which generations of the protocol it speaks. -->
<script setup lang="ts">
import { CircleCheck, CircleMinus } from '@lucide/vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { Problem } from '#shared/mcp/servers/problems.ts';
import type { Diagnosis } from '#shared/mcp/tester/schemas.ts';
import { describeProblem } from '../servers/problems.ts';
import { useTester } from './tester.ts';
import TextBlock from './TextBlock.vue';
import { t } from './words.ts';

defineProps<{ diagnosis: Diagnosis }>();

const tester = useTester();

/** Most servers speak one generation, and how they decline the other is of no interest. */
const isUsualRefusal = ({ code }: Problem) => code === 'version_unsupported';
</script>

<template>
  <ul
    v-if="diagnosis.generations.some(({ works }) => works)"
    :aria-label="t('generations')"
    class="rows"
  >
    <li
      v-for="{ name, works, protocolVersion, problem } in diagnosis.generations"
      :key="name"
      class="min-h-10!"
    >
      <CircleCheck v-if="works" class="text-success" />
      <CircleMinus v-else class="text-muted" />
      <span class="w-32 shrink-0 font-medium">{{ t(`generation.${name}`) }}</span>
      <span class="line-clamp-2 flex-1 text-xs wrap-anywhere text-muted">
        {{
          problem
            ? t('notSpoken', {
                cause: isUsualRefusal(problem) ? '' : describeProblem(problem).cause,
              })
            : t('spoken', { version: protocolVersion ?? '' })
        }}
      </span>
      <span v-if="works && protocolVersion === diagnosis.protocolVersion" class="chip">{{
        t('inUse')
      }}</span>
      <AppButton v-else-if="works" @click="tester.connect.run(name)">{{
        t('useGeneration')
      }}</AppButton>
    </li>
  </ul>
  <dl class="facts">
    <template v-if="diagnosis.serverInfo">
      <dt>{{ t('serverInfo') }}</dt>
      <dd>{{ revealControls(`${diagnosis.serverInfo.name} ${diagnosis.serverInfo.version}`) }}</dd>
      <dt>{{ t('capabilities') }}</dt>
      <dd>{{ diagnosis.capabilities.join(', ') || t('none') }}</dd>
    </template>
    <template v-if="diagnosis.exitCode !== null">
      <dt>{{ t('exitCode') }}</dt>
      <dd>{{ diagnosis.exitCode }}</dd>
    </template>
  </dl>
  <TextBlock v-if="diagnosis.stderr" caption="stderr" :text="diagnosis.stderr" />
  <details v-if="diagnosis.instructions">
    <summary class="mb-1 cursor-default font-medium">{{ t('instructions') }}</summary>
    <TextBlock :text="diagnosis.instructions" />
  </details>
</template>
