import { useLocalStorage } from '@vueuse/core';
import { ref, shallowRef } from 'vue';
import { desktop } from './desktop.ts';

/**
 * The token is empty when signed out. The window never stores its token, since it can always ask
 * for another.
 */
export const token = desktop ? ref('') : useLocalStorage('token', '');

/** Who the token belongs to. The shell sets it before it draws any view. */
export const signedIn = shallowRef<{ id: string; isOwner: boolean }>();

export async function signInAsOwner(): Promise<void> {
  if (desktop) token.value = await desktop.signIn();
}

/** Tries to replace a token that the server refused, and resolves to whether there is a new one. */
export async function replaceToken(refused: string): Promise<boolean> {
  if (token.value === refused) token.value = (await desktop?.signIn()) ?? '';
  return token.value !== '';
}
