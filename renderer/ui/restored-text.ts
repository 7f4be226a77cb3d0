import type { InjectionKey } from 'vue';

/** Tells a dialog that it opens with text that was typed earlier, and is not saved. */
export const HAS_RESTORED_TEXT: InjectionKey<boolean> = Symbol('restored text');
