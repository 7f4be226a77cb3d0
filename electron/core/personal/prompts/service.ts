import { catalogEntryOperations } from '../catalog-entries.ts';
import { prompts } from './tables.ts';

export const promptOperations = catalogEntryOperations({
  table: prompts,
  idPrefix: 'pt',
  kind: 'prompt',
  code: 'prompt',
  describe: (row) => row,
  offer: ({ id, name, description, icon }) => ({ id, name, description, icon }),
});
