// What one provider refuses with a 400, beyond what all do. Each rule returns its complaint, if any.
import { hash } from 'node:crypto';

/** Claude binds thinking to the model, the system prompt, the tools and the messages before it. */
export function signatureAfter({ model, system, tools }, messages) {
  return hash('sha256', JSON.stringify([model, system, tools, messages]));
}

function refusedAtTop(schemas, keywords) {
  const keyword = keywords.find((key) => schemas.some((schema) => key in schema));
  return keyword && `A tool's schema may not have ${keyword} at the top level`;
}

export function anthropicRules(body) {
  const { messages, tools = [] } = body;
  const isMisplaced = ({ content }, index) =>
    content.some(
      ({ type, signature }) =>
        type === 'thinking' && signature !== signatureAfter(body, messages.slice(0, index)),
    );
  if (messages.some(isMisplaced)) return 'The block is bound to a different conversation';
  const schemas = tools.map((tool) => tool.input_schema);
  return refusedAtTop(schemas, ['anyOf', 'oneOf', 'allOf']);
}

export function openAiRules({ tools = [] }) {
  const schemas = tools.map((tool) => (tool.function ?? tool).parameters);
  return refusedAtTop(schemas, ['anyOf', 'oneOf', 'allOf', 'enum', 'not']);
}
