import { hooksOf, json, pushPlugin } from '../helpers/plugins.js';
import { reviewerOf } from '../helpers/review.js';

/** A published plugin, and an update to it that changes a hook, adds a server and drops a subagent. */
export async function fillPlugins(admin, key) {
  const name = 'web-kit';
  const hooks = (command) => hooksOf(command, { event: 'PostToolUse', matcher: 'Edit|Write' });
  const first = await pushPlugin(key, name, {
    'hooks/hooks.json': hooks('npx prettier --check .'),
  });
  const { skillId } = (await reviewerOf(admin).create(first)).body.result;
  const mcpServers = {
    docs: { type: 'http', url: 'https://docs.example.net/mcp' },
    issues: {
      command: 'npx',
      args: ['-y', 'issue-server@2.1.0'],
      env: { TOKEN: '${ISSUES_TOKEN}' },
    },
  };
  const update = await pushPlugin(key, name, {
    'hooks/hooks.json': hooks('npx prettier --write .'),
    '.mcp.json': json({ mcpServers }),
    'agents/critic.md': null,
  });
  return { pluginId: skillId, pluginUpdateId: update.id };
}
