import { reactive, ref, shallowRef } from 'vue';
import { toast } from '#renderer/ui/toast.ts';
import { changedHere } from './api-client.ts';
import { describeError } from './errors.ts';
import { useRefresh } from './live.ts';

/**
 * Wraps something that the user sets off. It never throws: its `error` is for showing beside its
 * cause.
 */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => unknown,
  onError?: (error: unknown) => void,
) {
  const refresh = useRefresh();
  const busy = ref(false);
  const error = shallowRef<unknown>();

  async function run(...args: Args) {
    busy.value = true;
    error.value = undefined;
    try {
      await work(...args);
    } catch (thrown) {
      error.value = thrown;
      onError?.(thrown);
    }
    busy.value = false;
    const refreshed = refresh(changedHere);
    changedHere.clear();
    await refreshed;
  }
  return reactive({ run, busy, error });
}

/** Wraps an action from a menu or a row, which has no place of its own for an error. */
export function useQuickAction<Args extends unknown[]>(work: (...args: Args) => unknown) {
  return useAction(work, (error) => toast(describeError(error), { failed: true }));
}
