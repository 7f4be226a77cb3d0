import { useQuery } from '@pinia/colada';
import { createInjectionState } from '@vueuse/core';
import { computed, reactive } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import type { Generation } from '#shared/mcp/tester/schemas.ts';
import { testerApi } from '../servers/server-routes.ts';
import { useTypedArguments } from './typed-arguments.ts';

/** The viewer's own connection to one server, which all of its tabs share. */
const [provideTester, injectTester] = createInjectionState((id: string) => {
  const { data } = useQuery({
    key: ['tester', 'connection', id],
    query: () => testerApi(id).connection({ id }),
  });
  const { data: inspected, error: toolsError } = useQuery({
    key: ['mcp', 'tools', id],
    query: () => testerApi(id).tools({ id }),
  });
  return reactive({
    id,
    state: computed(() => data.value?.state),
    diagnosis: computed(() => data.value?.diagnosis),
    question: computed(() => data.value?.questions[0]),
    tools: computed(() => inspected.value?.tools),
    toolsError,
    typed: useTypedArguments(id),
    connect: useAction((generation?: Generation) =>
      testerApi(id).connect({ id, query: { generation } }),
    ),
  });
});

export { provideTester };

export function useTester() {
  const tester = injectTester();
  if (!tester) throw new Error('No server is open');
  return tester;
}
