import {
  Archive,
  BookMarked,
  BookOpen,
  FlaskConical,
  Inbox,
  KeyRound,
  Laptop,
  Library,
  MessageSquareText,
  Plug,
  ScrollText,
  Settings,
  Users,
} from '@lucide/vue';
import { computed } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';

/** The sidebar's entries, in order. */
export const VIEW_ICONS = {
  inbox: Inbox,
  processed: Archive,
  skills: Library,
  computer: Laptop,
  prompts: MessageSquareText,
  mcp: Plug,
  catalog: BookOpen,
  library: BookMarked,
  playground: FlaskConical,
  keys: KeyRound,
  people: Users,
  audit: ScrollText,
  settings: Settings,
};

export type View = keyof typeof VIEW_ICONS;

const FOR_MEMBERS: View[] = ['catalog', 'library', 'playground', 'settings'];
const FOR_TEAMS: View[] = ['catalog', 'people'];

export function useViews() {
  const viewer = useViewer();
  return computed(() => {
    if (!viewer.isAdmin) return FOR_MEMBERS;
    return (Object.keys(VIEW_ICONS) as View[]).filter((view) =>
      view === 'computer' ? viewer.isOwner : viewer.hasTeam || !FOR_TEAMS.includes(view),
    );
  });
}
