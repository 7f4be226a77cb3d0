import { PROMPTS, STYLES } from '#tests/helpers/own-library.js';

export async function addRows({ admin }) {
  for (const name of ['one', 'two', 'three']) {
    await admin.post(PROMPTS, { name, content: name });
    await admin.post(STYLES, { name });
  }
}
