<!-- What to read: the address, the branch, tag or commit, a token, and how plugins are taken. -->
<script setup lang="ts">
import { onMounted, useId, useTemplateRef, watch } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import { desktop } from '#renderer/platform/desktop.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { placeError } from '../field-errors.ts';
import { t as sourceWords } from '../words.ts';
import { t } from './words.ts';

export interface AddressFields {
  url: string;
  ref: string;
  token: string;
  plugins: string;
}

const { errors } = defineProps<{
  errors: ReturnType<typeof placeError>;
  /** The branches and tags to suggest. */
  refs: string[];
  busy: boolean;
  /** Nothing is shown for these fields yet, so looking is the next step. */
  isNext: boolean;
}>();
const fields = defineModel<AddressFields>({ required: true });
const emit = defineEmits<{ look: [] }>();

const [viewer, refsId, root] = [useViewer(), useId(), useTemplateRef('root')];
const focusOn = (selector: string) => root.value?.querySelector<HTMLElement>(selector)?.focus();
onMounted(() => fields.value.url || focusOn('input'));
watch(
  () => errors,
  () => focusOn('[aria-invalid]'),
  { flush: 'post' },
);

async function pickFolder() {
  const path = await desktop?.pickPath('folder');
  if (!path) return;
  fields.value.url = path;
  emit('look');
}
</script>

<template>
  <div ref="root" class="shrink-0 border-b px-4 py-2.5">
    <AppForm class="flex flex-col gap-2" @submit="emit('look')">
      <div class="flex items-start gap-2">
        <TextField
          v-model.trim="fields.url"
          name="url"
          :label="sourceWords('address')"
          label-is="hidden"
          :placeholder="t('addressExample')"
          :error="errors.url"
          required
          maxlength="2000"
          spellcheck="false"
          class="flex-1"
        />
        <AppButton v-if="desktop && viewer.isOwner" @click="pickFolder">{{
          t('pickFolder')
        }}</AppButton>
        <AppButton type="submit" :variant="isNext ? 'primary' : 'plain'" :busy>{{
          t('look')
        }}</AppButton>
      </div>
      <div class="grid grid-cols-[1fr_1fr_auto] items-start gap-x-5 text-xs">
        <TextField
          v-model.trim="fields.ref"
          name="ref"
          :label="sourceWords('ref')"
          label-is="beside"
          :placeholder="t('refExample')"
          :title="sourceWords('refHint')"
          :error="errors.ref"
          :list="refsId"
          spellcheck="false"
          control-class="w-0 flex-1"
        />
        <TextField
          v-model.trim="fields.token"
          name="token"
          type="password"
          autocomplete="off"
          :label="sourceWords('token')"
          label-is="beside"
          :placeholder="t('tokenIfPrivate')"
          :title="sourceWords('tokenHint')"
          :error="errors.token"
          control-class="w-0 flex-1"
        />
        <SelectField
          v-model="fields.plugins"
          :label="t('plugins')"
          label-is="beside"
          @change="fields.url && emit('look')"
        >
          <option value="">{{ t('whole') }}</option>
          <option value="skills">{{ t('asSkills') }}</option>
        </SelectField>
      </div>
      <datalist :id="refsId"><option v-for="name in refs" :key="name" :value="name" /></datalist>
      <ErrorNotice :error="errors.general" />
    </AppForm>
  </div>
</template>
