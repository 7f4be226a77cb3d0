import { editor, languages, Range, type IPosition } from 'monaco-editor/editor';
import type { Assistant } from './assistant.ts';
import './assist.css';

/** Connects an editor to its current assistant. Returns the function that disconnects it. */
export function assist(view: editor.ICodeEditor, current: () => Assistant | undefined) {
  function ask<Question extends keyof Assistant>(
    question: Question,
    model: editor.ITextModel,
    position: IPosition,
  ) {
    const assistant = model === view.getModel() ? current() : undefined;
    if (!assistant) return undefined;
    const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
    const answer = assistant[question](text.slice(0, offset), text.slice(offset));
    return answer as ReturnType<Assistant[Question]>;
  }

  const providers = [
    languages.registerCompletionItemProvider('*', {
      provideCompletionItems(model, position) {
        const { typed = 0, options = [] } = ask('complete', model, position) ?? {};
        const range = Range.fromPositions(position.delta(0, -typed), position);
        const suggestions = options.map(({ label, help, insert }, index) => ({
          label: { label, description: help },
          kind: languages.CompletionItemKind.Property,
          insertText: insert,
          sortText: String(index).padStart(3, '0'),
          range,
        }));
        return { suggestions };
      },
    }),
    languages.registerHoverProvider('*', {
      provideHover(model, position) {
        const value = ask('explain', model, position);
        return value ? { contents: [{ value }] } : undefined;
      },
    }),
  ];
  return () => providers.forEach((provider) => provider.dispose());
}
