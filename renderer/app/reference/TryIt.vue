<!-- Sends one real request with the pasted key, and never with the viewer's own sign-in. -->
<script setup lang="ts">
import { reactive, shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import FileInput from '#renderer/ui/FileInput.vue';
import FormField from '#renderer/ui/FormField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { Operation } from './openapi.ts';
import { t } from './words.ts';

const { operation, publishKey } = defineProps<{ operation: Operation; publishKey: string }>();

/** A push starts as a dry run, so that trying submits nothing unasked. */
const values = reactive<Record<string, string>>({ dryRun: '1' });
const bodyValues = reactive<Record<string, string>>({});
const answer = shallowRef<{ status: number; text: string }>();

const send = useAction(async ({ target }: Event) => {
  const { method, path, parameters, mediaType } = operation;
  const url = new URL(
    path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? '')),
    location.origin,
  );
  for (const { name, isInPath } of parameters) {
    if (!isInPath && values[name]) url.searchParams.set(name, values[name]);
  }
  const body = mediaType ? new FormData(target as HTMLFormElement) : undefined;
  for (const [name, value] of Object.entries(bodyValues)) body?.set(name, value);
  const response = await fetch(url, {
    method,
    headers: { Authorization: `Bearer ${publishKey}` },
    body,
  });
  const text = await response.text();
  answer.value = {
    status: response.status,
    text: text && JSON.stringify(JSON.parse(text), null, 2),
  };
});
</script>

<template>
  <details class="rounded-md border bg-panel px-3 py-1.5 print:hidden">
    <summary class="font-medium">{{ t('try') }}</summary>
    <form class="flex flex-col gap-3 py-2" @submit.prevent="send.run($event)">
      <div class="grid grid-cols-2 gap-2 empty:hidden">
        <TextField
          v-for="{ name, isRequired } in operation.parameters"
          :key="name"
          v-model.trim="values[name]"
          :label="name"
          :required="isRequired"
        />
        <template v-for="{ name, type, isRequired } in operation.body" :key="name">
          <FormField v-if="type === 'file'" :label="name"
            ><FileInput :name :required="isRequired"
          /></FormField>
          <TextField v-else v-model="bodyValues[name]" :label="name" :required="isRequired" />
        </template>
      </div>
      <div class="flex items-center gap-2">
        <AppButton type="submit" variant="primary" :disabled="!publishKey" :busy="send.busy">{{
          t('send')
        }}</AppButton>
        <span class="text-xs text-muted">{{ t(publishKey ? 'isReal' : 'needsKey') }}</span>
      </div>
      <ErrorNotice :error="send.error" />
      <pre
        v-if="answer"
        tabindex="0"
        class="max-h-80 overflow-auto rounded-md border bg-page p-2 text-xs"
        v-text="`HTTP ${answer.status}\n${answer.text}`"
      />
    </form>
  </details>
</template>
