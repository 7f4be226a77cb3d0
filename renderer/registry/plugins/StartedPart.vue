<!-- A hook or a server, with exactly what it runs or calls. -->
<script setup lang="ts">
import { computed } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { PartChange } from '#shared/registry/plugins/compare.ts';
import type { CardPart } from '#shared/registry/plugins/schemas.ts';
import ChangeMark from './ChangeMark.vue';
import { PART_ICONS } from './part-icons.ts';
import { FORMAT_NAMES, t, typeName } from './words.ts';

const { entry, formatCount } = defineProps<{ entry: PartChange; formatCount: number }>();

const part = computed(() => entry.part);
const actionOf = ({ url, command, prompt }: CardPart) =>
  [url, ...(command?.split('\n') ?? []), prompt && `${t('asks')} ${prompt}`]
    .flatMap((text) => (text ? revealControls(text) : []))
    .join('\n');
const earlier = computed(() => {
  const { before } = entry;
  if (!before) return undefined;
  const matcher =
    before.matcher === part.value.matcher ? [] : `${t('matcher')} ${before.matcher ?? '*'}`;
  const action = actionOf(before) === actionOf(part.value) ? [] : actionOf(before);
  return [matcher, action].flat().join('\n');
});
const loadedBy = computed(() => {
  const { formats } = part.value;
  if (formats.length === 0) return t('notLoaded');
  const agents = formats.map((format) => FORMAT_NAMES[format]).join(', ');
  return formats.length < formatCount ? t('onlyFor', { agents }) : undefined;
});
</script>

<template>
  <span class="flex w-32 shrink-0 items-center gap-2 text-muted">
    <component
      :is="PART_ICONS[part.type]"
      class="size-3.5"
      :class="{ 'text-warning': entry.change !== 'removed' }"
    />
    {{ typeName(part.type) }}
  </span>
  <span class="flex min-w-0 flex-1 flex-col wrap-anywhere">
    <span class="flex flex-wrap items-baseline gap-x-2">
      <bdi class="font-semibold">{{ revealControls(part.name) }}</bdi>
      <span v-if="part.matcher" class="text-xs text-muted">
        {{ t('matcher') }} <bdi class="font-mono text-ink">{{ revealControls(part.matcher) }}</bdi>
      </span>
      <ChangeMark :change="entry.change" />
      <span v-if="loadedBy" class="text-xs text-muted">{{ loadedBy }}</span>
    </span>
    <code
      class="font-mono text-xs whitespace-pre-wrap"
      :class="{ 'text-muted line-through': entry.change === 'removed' }"
      v-text="actionOf(part)"
    />
    <span v-if="earlier" class="text-xs text-muted">
      {{ t('was') }} <code class="font-mono whitespace-pre-wrap" v-text="earlier" />
    </span>
    <span v-if="part.variables" class="text-xs text-muted">
      {{ t('variables', { names: revealControls(part.variables.join(', ')) }) }}
    </span>
  </span>
</template>
