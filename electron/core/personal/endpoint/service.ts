import type { Context } from '../context.ts';

export const endpointOperations = { open };

/** The protocol's packages load here, when they are first needed. */
async function open(context: Context) {
  return (await import('./handler.ts')).createHandler(context);
}
