<!-- Also stands in for any view that is opened while signed out, which then opens. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { watchImmediate } from '@vueuse/core';
import { reactive } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { token } from '#renderer/platform/session.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import TextField from '#renderer/ui/TextField.vue';
import { api } from '../api.ts';
import AccessCard from './AccessCard.vue';
import OwnerSignIn from './OwnerSignIn.vue';
import PasswordField from './PasswordField.vue';
import { t } from './words.ts';

const [route, router] = [useRoute(), useRouter()];
const { data: options, error } = useQuery({
  key: ['sign-in'],
  query: () => api.signIn.options({}),
  gcTime: 0,
});
const moveOn = () => token.value && route.name === 'sign-in' && router.replace('/inbox');

const byLink = useAction(async (code: string) => {
  try {
    if (code && route.name === 'sign-in') {
      token.value = (await api.signIn.redeemLink({ body: { code } })).token;
    }
  } finally {
    // A used link is no obstacle to a browser that is still signed in.
    await moveOn();
  }
});
watchImmediate(useUrlValue('code'), byLink.run);

const fields = reactive({ name: '', password: '' });
const byPassword = useAction(async () => {
  token.value = (await api.signIn.withPassword({ body: fields })).token;
  await moveOn();
});
</script>

<template>
  <AccessCard :title="t('title')">
    <p v-if="byLink.busy" class="text-muted">{{ t('signingIn') }}</p>
    <AppForm v-else-if="options?.passwords" class="flex flex-col gap-3" @submit="byPassword.run()">
      <TextField
        v-model.trim="fields.name"
        name="name"
        :label="t('name')"
        required
        autofocus
        autocomplete="username"
        maxlength="100"
      />
      <PasswordField v-model="fields.password" :label="t('password')" />
      <AppButton type="submit" variant="primary" :busy="byPassword.busy">{{
        t('signIn')
      }}</AppButton>
      <p class="text-xs text-muted">{{ t('noAccount') }}</p>
      <details class="text-xs">
        <summary class="link">{{ t('amOwner') }}</summary>
        <OwnerSignIn class="mt-2" />
      </details>
    </AppForm>
    <OwnerSignIn v-else-if="options" />
    <ErrorNotice :error="byPassword.error ?? byLink.error ?? error" />
  </AccessCard>
</template>
