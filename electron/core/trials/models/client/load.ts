/** The SDK is loaded at first use, since it is large and most runs never ask a model. */
export async function loadClient() {
  // The SDK would print its warnings, which can quote a prompt.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const [{ ask }, { draw }] = await Promise.all([import('./ask.ts'), import('./draw.ts')]);
  return { ask, draw };
}
