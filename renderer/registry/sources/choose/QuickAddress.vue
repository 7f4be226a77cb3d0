<!-- One field that leads to what an address holds. -->
<script setup lang="ts">
import { reactive } from 'vue';
import { useRouter } from 'vue-router';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import TextField from '#renderer/ui/TextField.vue';
import { t as sourceWords } from '../words.ts';
import { handOverToken, liftSecrets, splitSecret } from './secrets.ts';
import { previewOf } from './wanted.ts';
import { t } from './words.ts';

const router = useRouter();
const fields = reactive({ url: '', token: '' });
liftSecrets(fields);
useKeptFields('first source', fields, ['token']);

function look() {
  handOverToken(fields.token);
  void router.push(previewOf(splitSecret(fields.url)));
}
</script>

<template>
  <AppForm class="flex w-full items-start gap-2" @submit="look">
    <TextField
      v-model.trim="fields.url"
      :label="sourceWords('address')"
      label-is="hidden"
      :placeholder="t('addressExample')"
      required
      spellcheck="false"
      class="flex-1"
    />
    <AppButton type="submit" variant="primary">{{ t('look') }}</AppButton>
  </AppForm>
</template>
