<!-- Asks for a path in the skill, and says what is wrong with it as it is typed. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import TextField from '#renderer/ui/TextField.vue';
import { useKind } from '../kinds/shown-kind.ts';
import { tidyPath } from './file-changes.ts';
import { t } from './words.ts';
import { fileListProblem } from './working-copy.ts';

const { initial, resultOf, apply } = defineProps<{
  title: string;
  confirm: string;
  initial: string;
  /** Returns what the skill's files would be if the path were accepted. */
  resultOf: (path: string) => { path: string; size: number }[];
  apply: (path: string) => unknown;
}>();

const typed = ref(initial);
const kind = useKind();
const path = computed(() => tidyPath(typed.value));
const isUnfinished = computed(() => path.value === '' || path.value.endsWith('/'));
const problem = computed(() =>
  isUnfinished.value ? undefined : fileListProblem(resultOf(path.value), kind()),
);

/** The name without its extension is what is most often changed. */
function selectName({ target }: FocusEvent) {
  const start = typed.value.lastIndexOf('/') + 1;
  const dot = typed.value.lastIndexOf('.');
  (target as HTMLInputElement).setSelectionRange(start, dot > start ? dot : typed.value.length);
}
</script>

<template>
  <ConfirmDialog
    :title
    :confirm
    :disabled="isUnfinished || Boolean(problem)"
    :action="() => apply(path)"
  >
    <TextField
      v-model="typed"
      :label="t('path')"
      :hint="t('pathHint')"
      data-focus
      :error="problem"
      control-class="font-mono"
      @focus.once="selectName"
    />
  </ConfirmDialog>
</template>
