import { FolderGit2, KeyRound, Laptop, User } from '@lucide/vue';

export const SUBMITTER_ICONS = {
  key: KeyRound,
  account: User,
  computer: Laptop,
  source: FolderGit2,
};
