// Each wire format: `read` makes a request plain, and `start`, `text`, `call` and `end` give its events.
// `rules` names what its provider would refuse.
import { anthropicRules, openAiRules, signatureAfter } from './rules.js';

const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text ?? '').join('');

const chunk = (delta, finish_reason = null) => ({
  id: 'chatcmpl-1',
  object: 'chat.completion.chunk',
  created: 1,
  model: 'test',
  choices: [{ index: 0, delta, finish_reason }],
});

const chatCompletions = {
  path: /^\/v1\/chat\/completions$/,
  rules: openAiRules,
  key: (headers) => headers.authorization?.replace(/^Bearer ?/, ''),
  read: ({ messages, tools = [] }) => ({
    system: textOf(messages.find(({ role }) => role === 'system')?.content),
    tools: tools.map((tool) => tool.function.name),
    messages: messages
      .filter(({ role }) => role !== 'system')
      .map(({ role, content, tool_calls = [], tool_call_id }) => ({
        role,
        text: textOf(content),
        asks: tool_calls.map(({ id }) => id),
        answers: tool_call_id,
      })),
  }),
  start: () => [chunk({ role: 'assistant', content: '' })],
  reasoning: (text) => [chunk({ reasoning_content: text })],
  text: (content) => [chunk({ content })],
  call: ({ id, name, json }, index) => [
    chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
    ...[json.slice(0, 5), json.slice(5)].map((part) =>
      chunk({ tool_calls: [{ index, function: { arguments: part } }] }),
    ),
  ],
  end: ({ finish, hasCalls, tokensIn, tokensOut }) => [
    chunk({}, finish ?? (hasCalls ? 'tool_calls' : 'stop')),
    { ...chunk(), choices: [], usage: { prompt_tokens: tokensIn, completion_tokens: tokensOut } },
    '[DONE]',
  ],
  error: (message) => ({ error: { message, type: 'invalid_request_error' } }),
};

const anthropic = {
  path: /^\/v1\/messages$/,
  rules: anthropicRules,
  key: (headers) => headers['x-api-key'],
  read: ({ system, messages, tools = [] }) => ({
    system: textOf(system),
    tools: tools.map(({ name }) => name),
    messages: messages.flatMap(({ role, content }) => {
      const ofType = (wanted) => content.filter(({ type }) => type === wanted);
      const asks = ofType('tool_use').map(({ id }) => id);
      const results = ofType('tool_result').map((result) => ({
        role: 'tool',
        text: textOf(result.content),
        answers: result.tool_use_id,
      }));
      const isMore = results.length < content.length;
      return isMore ? [...results, { role, text: textOf(content), asks }] : results;
    }),
  }),
  start: ({ tokensIn }) => [
    {
      type: 'message_start',
      message: { id: 'msg_1', role: 'assistant', model: 'test', usage: { input_tokens: tokensIn } },
    },
  ],
  reasoning: (thinking, body) => [
    { type: 'content_block_start', index: 0, content_block: { type: 'thinking', thinking: '' } },
    ...[
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature: signatureAfter(body, body.messages) },
    ].map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
    { type: 'content_block_stop', index: 0 },
  ],
  textStart: () => [
    { type: 'content_block_start', index: 1, content_block: { type: 'text', text: '' } },
  ],
  text: (text) => [{ type: 'content_block_delta', index: 1, delta: { type: 'text_delta', text } }],
  textEnd: () => [{ type: 'content_block_stop', index: 1 }],
  call: ({ id, name, json }, position) => {
    const index = position + 2;
    return [
      {
        type: 'content_block_start',
        index,
        content_block: { type: 'tool_use', id, name, input: {} },
      },
      {
        type: 'content_block_delta',
        index,
        delta: { type: 'input_json_delta', partial_json: json },
      },
      { type: 'content_block_stop', index },
    ];
  },
  end: ({ finish, hasCalls, tokensOut }) => [
    {
      type: 'message_delta',
      delta: { stop_reason: finish ? 'max_tokens' : hasCalls ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: tokensOut },
    },
    { type: 'message_stop' },
  ],
  error: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
};

const said = (content) => ({
  type: 'message',
  id: 'msg_1',
  role: 'assistant',
  status: 'completed',
  content,
});
const response = { id: 'resp_1', object: 'response', created_at: 1, model: 'test', output: [] };

const responses = {
  path: /^\/v1\/responses$/,
  rules: openAiRules,
  key: chatCompletions.key,
  read: ({ input, tools = [] }) => ({
    system: textOf(input.find(({ role }) => role === 'system')?.content),
    tools: tools.map(({ name }) => name),
    messages: input
      .filter(({ role }) => role !== 'system')
      .map(({ type, role, content, call_id, output }) => {
        if (type === 'function_call') return { role: 'assistant', text: '', asks: [call_id] };
        if (type === 'function_call_output') {
          return { role: 'tool', text: output, answers: call_id };
        }
        return { role, text: textOf(content) };
      }),
  }),
  start: () => [
    { type: 'response.created', response: { ...response, status: 'in_progress' } },
    { type: 'response.output_item.added', output_index: 0, item: said([]) },
  ],
  text: (delta) => [
    {
      type: 'response.output_text.delta',
      item_id: 'msg_1',
      output_index: 0,
      content_index: 0,
      delta,
    },
  ],
  textEnd: (text) => [
    {
      type: 'response.output_item.done',
      output_index: 0,
      item: said([{ type: 'output_text', text, annotations: [] }]),
    },
  ],
  call: ({ id, name, json }, position) => {
    const item = { type: 'function_call', id: `fc_${id}`, call_id: id, name, arguments: '' };
    const output_index = position + 1;
    return [
      { type: 'response.output_item.added', output_index, item },
      {
        type: 'response.output_item.done',
        output_index,
        item: { ...item, arguments: json, status: 'completed' },
      },
    ];
  },
  end: ({ tokensIn, tokensOut }) => [
    {
      type: 'response.completed',
      response: {
        ...response,
        status: 'completed',
        usage: { input_tokens: tokensIn, output_tokens: tokensOut },
      },
    },
  ],
  error: chatCompletions.error,
};

const candidate = (parts, more) => ({
  candidates: [{ content: { role: 'model', parts }, ...more }],
});

const gemini = {
  path: /^\/v1\/models\/[^/]+:streamGenerateContent/,
  key: (headers) => headers['x-goog-api-key'],
  read: ({ systemInstruction, contents, tools = [] }) => ({
    system: textOf(systemInstruction?.parts),
    tools: tools.flatMap((tool) => tool.functionDeclarations).map(({ name }) => name),
    messages: contents.flatMap(({ role, parts }) =>
      parts.some((part) => part.functionResponse)
        ? parts.map(({ functionResponse: result }) => ({
            role: 'tool',
            text: result.response.content,
            answers: result.name,
          }))
        : {
            role: role === 'model' ? 'assistant' : role,
            text: textOf(parts),
            asks: parts.flatMap((part) => part.functionCall?.name ?? []),
          },
    ),
  }),
  start: () => [],
  text: (text) => [candidate([{ text }])],
  call: ({ name, json }) => [
    candidate([{ functionCall: { name, args: JSON.parse(json) }, thoughtSignature: 'c2lnbmVk' }]),
  ],
  end: ({ tokensIn, tokensOut }) => [
    {
      ...candidate([], { finishReason: 'STOP' }),
      usageMetadata: { promptTokenCount: tokensIn, candidatesTokenCount: tokensOut },
    },
  ],
  error: (message, code) => ({ error: { code, message, status: 'INVALID_ARGUMENT' } }),
};

export const FORMATS = { chatCompletions, anthropic, responses, gemini };
