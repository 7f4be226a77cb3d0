import { fillTemplate, type TemplateValues } from '#shared/template.ts';

const MESSAGES = {
  folder_in_use: 'The data folder {folder} is in use by {holder}. Use that one, or stop it first.',
  folder_unusable: 'The data folder {folder} cannot be opened: {cause}',
  database_newer:
    '{file} was written by a newer Skilldesk and has not been touched. Update Skilldesk to open it.',
  upgrade_failed: '{file} could not be upgraded and is as it was: {cause}',
  port_taken:
    'Another program is using port {port}. Stop it, or choose another port with SKILLDESK_PORT.',
  port_unusable: 'Port {port} cannot be used: {cause}',
  port_invalid: 'The port must be a whole number from 0 to 65535, not "{port}".',
  sharing_failed: 'Skilldesk cannot be shared. {cause}',
  admin_token_short: 'SKILLDESK_ADMIN_TOKEN must have {length} characters or more.',
};

export type StartErrorCode = keyof typeof MESSAGES;

/** Why Skilldesk cannot start, in words for a terminal or a dialog. */
export class StartError extends Error {
  readonly code: StartErrorCode;
  readonly values: TemplateValues;

  constructor(code: StartErrorCode, values: TemplateValues) {
    super(fillTemplate(MESSAGES[code], values));
    this.code = code;
    this.values = values;
  }
}
