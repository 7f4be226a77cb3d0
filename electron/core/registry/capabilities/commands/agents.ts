import { known } from '../values.ts';
import { parseFlags, subcommandOf } from './arguments.ts';
import { writes, type Meaning, type Meanings } from './meaning.ts';
import { atSpec, installs } from './package-names.ts';

/** An agent's own command line changes its `configuration`, and installs its plugins. */
const agent =
  (configuration: string): Meaning =>
  ({ args }) => {
    const { operands } = parseFlags(args);
    const subcommand = subcommandOf(operands);
    if (/^(?:plugins?|extensions) install/.test(subcommand)) {
      return { actions: installs(operands.slice(2, 3), atSpec) };
    }
    const isChange = /^(?:mcp (?:add|remove)|config set)/.test(subcommand);
    return isChange ? { actions: writes([known(configuration)]) } : {};
  };

export const AGENTS: Meanings = {
  claude: agent('~/.claude.json'),
  codex: agent('~/.codex/config.toml'),
  gemini: agent('.gemini/settings.json'),
};
