import { addCheckCommand } from './check.ts';
import { addInstallCommand } from './install.ts';
import { addKeptCommand } from './kept.ts';
import { addListCommand } from './list.ts';
import { addLoginCommand } from './login.ts';
import { addLogoutCommand } from './logout.ts';
import { addMcpCommand } from './mcp.ts';
import { addPushCommand } from './push.ts';
import { addRemoveCommand } from './remove.ts';
import { addSearchCommand } from './search.ts';
import { addServerCommand } from './server.ts';
import { addStatusCommand } from './status.ts';
import { addSyncCommand } from './sync.ts';
import { addUpdateCommand } from './update.ts';
import { addWhoamiCommand } from './whoami.ts';
import { addWithdrawCommand } from './withdraw.ts';

/** Those that need no SQLite. */
export const CLIENT_COMMANDS = [
  addCheckCommand,
  addPushCommand,
  addStatusCommand,
  addWithdrawCommand,
  addSearchCommand,
  addInstallCommand,
  addListCommand,
  addUpdateCommand,
  addRemoveCommand,
  addSyncCommand,
  addKeptCommand,
  addLoginCommand,
  addLogoutCommand,
  addWhoamiCommand,
  addServerCommand,
  addMcpCommand,
];
