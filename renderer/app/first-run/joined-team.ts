import { ref } from 'vue';
import { desktop } from '#renderer/platform/desktop.ts';

/** The address of the team whose invite was opened from this app. It is empty in a browser. */
export const joinedTeam = ref('');
void desktop?.getTeam().then((url) => (joinedTeam.value = url));

/** An empty address forgets the team. */
export function rememberTeam(url: string): void {
  if (!desktop) return;
  joinedTeam.value = url;
  desktop.setTeam(url);
}
