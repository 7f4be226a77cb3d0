import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('sources', {
  title: ['Sources', '来源'],
});
