/**
 * Keeps what is typed across a reload and across signing in again. It is stored for one account in
 * one tab, and goes with the tab. Never give it a password, a key or another secret.
 */
import {
  computed,
  onScopeDispose,
  provide,
  ref,
  toValue,
  watch,
  type MaybeRefOrGetter,
  type Ref,
} from 'vue';
import { HAS_RESTORED_TEXT } from '#renderer/ui/restored-text.ts';
import { desktop } from './desktop.ts';
import { signedIn, token } from './session.ts';

const PREFIX = 'typed:';

function useStorageKey(key: MaybeRefOrGetter<string>) {
  // The account is read once, since it is forgotten as soon as its sign-in ends.
  const accountId = signedIn.value?.id ?? '';
  return computed(() => `${PREFIX}${accountId}:${toValue(key)}`);
}

/** Stores nothing for an empty text. */
function store(key: string, text: string): void {
  sessionStorage.removeItem(key);
  try {
    if (text) sessionStorage.setItem(key, text);
  } catch {
    // The storage is full. The text is still on the screen, and typing must go on.
  }
}

/** Keeps a text such as a comment, even while another view is open. Set it to '' once it is sent. */
export function useKeptText(key: MaybeRefOrGetter<string>): Ref<string> {
  const storageKey = useStorageKey(key);
  const text = ref('');
  watch(storageKey, (now) => (text.value = sessionStorage.getItem(now) ?? ''), {
    immediate: true,
    flush: 'sync',
  });
  return computed({
    get: () => text.value,
    set(typed) {
      text.value = typed;
      store(storageKey.value, typed);
    },
  });
}

/**
 * Keeps the changed fields of a dialog or an editor, and puts them back when it next opens. Closing
 * it, whether saved or not, discards them. `fields` is a reactive object; `except` names its secrets.
 */
export function useKeptFields<Fields extends object>(
  key: string,
  fields: Fields,
  except: (keyof Fields)[] = [],
) {
  const storageKey = useStorageKey(key).value;
  const entries = () => Object.entries(fields).filter(([name]) => !except.includes(name as never));
  const untouched = new Map(entries().map(([name, value]) => [name, JSON.stringify(value)]));
  function changes(): string {
    const changed = entries().filter(
      ([name, value]) => JSON.stringify(value) !== untouched.get(name),
    );
    return changed.length > 0 ? JSON.stringify(Object.fromEntries(changed)) : '';
  }

  const kept = sessionStorage.getItem(storageKey);
  if (kept) Object.assign(fields, JSON.parse(kept));
  provide(HAS_RESTORED_TEXT, kept !== null);
  watch(changes, (text) => store(storageKey, text));

  const discard = () => store(storageKey, '');
  const signIn = token.value;
  onScopeDispose(() => {
    if (desktop || token.value === signIn) discard();
  });
  return { wasRestored: kept !== null, discard };
}

/**
 * Discards all kept text when someone signs out on purpose, since nothing of the account's may then
 * stay in the browser.
 */
export function discardKeptText(): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  }
}
