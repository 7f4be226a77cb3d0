import type { Release, Resolved } from '#shared/delivery/channels/schemas.ts';
import { say } from '../../platform/output.ts';
import { entryOf, type Lock, type PluginEntry } from '../installer/lock-file.ts';
import { pluginEntryOf } from './lock-entries.ts';

export interface Chosen {
  release: Release;
  marks: Pick<PluginEntry, 'pinned' | 'starter'>;
}

/**
 * Says which of the typed names stand for plugins. A name that both kinds have means the skill, unless
 * `--plugin` is given or the lock file lists only the plugin. `found` is what remains for the skills.
 */
export function choosePlugins(
  lock: Lock,
  asked: { name: string; version?: number }[],
  ofSkills: Resolved,
  ofPlugins: Resolved,
  flag = false,
) {
  const named = asked.map(({ name }, index) => {
    const [skill, plugin] = [ofSkills.skills[index], ofPlugins.skills[index]];
    const locked = entryOf(lock, name) ? 'skill' : pluginEntryOf(lock, name) && 'plugin';
    if (flag || (locked ? locked === 'plugin' : !skill)) return { plugin };
    if (plugin && !locked) {
      say(
        `${name} is the name of a plugin too, which "skilldesk install --plugin ${name}" installs.`,
      );
    }
    return { skill };
  });
  const entryFor = ({ name }: Release) => pluginEntryOf(lock, name);
  const plugins: Chosen[] = [
    ...ofPlugins.starter
      .filter((release) => !entryFor(release) || entryFor(release)?.starter)
      .map((release) => ({ release, marks: { starter: true } })),
    ...ofPlugins.tagged
      .filter((release) => !entryFor(release)?.pinned)
      .map((release) => ({ release, marks: {} })),
    ...named.flatMap(({ plugin: release }, index) =>
      release ? { release, marks: asked[index]?.version ? { pinned: true } : {} } : [],
    ),
  ];
  const found = { ...ofSkills, skills: named.map(({ skill }) => skill) };
  return { found, plugins, isPlugin: named.map(({ plugin }) => Boolean(plugin)) };
}
