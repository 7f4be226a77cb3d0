import { shallowRef } from 'vue';

/** One clock for every "5 min ago". */
export const now = shallowRef(Date.now());

setInterval(() => (now.value = Date.now()), 20_000);
