import { reactive, shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import { codeOf } from '#renderer/platform/errors.ts';
import type { NewCall, ToolCall } from '#shared/mcp/tester/schemas.ts';
import { testerApi } from '../servers/server-routes.ts';
import { useTester } from './tester.ts';

export type Caller = ReturnType<typeof useCaller>;

/** Calls tools. One that may be irreversible waits in `unconfirmed` until it is sent or dropped. */
export function useCaller(onStarted?: (call: ToolCall) => void) {
  const tester = useTester();
  const unconfirmed = shallowRef<NewCall>();

  const send = useAction(async (body: NewCall) => {
    unconfirmed.value = undefined;
    try {
      const started = await testerApi(tester.id).call({ id: tester.id, body });
      onStarted?.(started);
    } catch (error) {
      // The tool may have changed since the list was read.
      if (codeOf(error) !== 'mcp_call_unconfirmed') throw error;
      unconfirmed.value = body;
    }
  });

  function call(body: NewCall) {
    const tool = tester.tools?.find(({ name }) => name === body.tool);
    if (tool?.sideEffectLevel === 'irreversible') unconfirmed.value = body;
    else void send.run(body);
  }
  return reactive({ call, send, unconfirmed, drop: () => (unconfirmed.value = undefined) });
}
