import type { Changes } from '#renderer/registry/entries/edits.ts';
import { api } from '../api.ts';

/** Private skills and prompts, as the one editor reads and saves them. */
export const TEXT_ITEMS = {
  skills: {
    editor: 'skill',
    blank: { name: '', description: '', icon: '', text: '' },
    get: (id: string) =>
      api.ownSkills.get({ id }).then((item) => ({ ...item, text: item.instructions })),
    create: ({ name = '', description = '', icon, text = '' }: Changes, workspaceId: string) =>
      api.ownSkills.create({ body: { name, description, icon, instructions: text, workspaceId } }),
    update: (id: string, { text: instructions, ...changes }: Changes) =>
      api.ownSkills.update({ id, body: { ...changes, instructions } }),
  },
  prompts: {
    editor: 'prompt',
    blank: { name: '', description: '', text: '' },
    get: (id: string) =>
      api.ownPrompts.get({ id }).then((item) => ({ ...item, text: item.content })),
    create: ({ name = '', description, text = '' }: Changes, workspaceId: string) =>
      api.ownPrompts.create({ body: { name, description, content: text, workspaceId } }),
    update: (id: string, { text: content, ...changes }: Changes) =>
      api.ownPrompts.update({ id, body: { ...changes, content } }),
  },
} as const;

export type TextKind = keyof typeof TEXT_ITEMS;
export type TextItem = Awaited<ReturnType<(typeof TEXT_ITEMS)[TextKind]['get']>>;
