import { failure as earlier } from '#shared/mcp/errors.ts';

/** This domain's failures: each stable code, with its HTTP status and English message. */
export const ERRORS = {
  scope_missing: [403, 'This install token lacks the scope "{scope}". Make one that has it.'],
  git_missing: [
    501,
    'The computer that runs Skilldesk has no git, which the marketplace needs. Install git there, or use another way of installing.',
  ],
  install_is_clone: [
    409,
    '{path} is in a git clone, which Skilldesk never replaces or removes. Update it with git, or move it away first.',
  ],
  install_is_link_target: [
    409,
    '{link} leads to {path} by a link, so Skilldesk never replaces or removes it. Change it by hand, or remove the link.',
  ],
  install_is_of_plugin: [
    409,
    '{path} is a part of the plugin {name}, and is updated and removed with it. Nothing was changed.',
  ],
  install_is_link: [
    409,
    '{path} is a link of your own, so nothing was changed. Move it away first.',
  ],
  install_leaves_project: [
    409,
    '{path} is a link that leads out of the project, and nothing is installed through it.',
  ],
  install_changed_meanwhile: [
    409,
    '{path} has changed since it was looked at, so nothing was changed. Look again.',
  ],
  install_read_only: [409, '{path} is read-only, so nothing was changed.'],
  install_displaces_local: [
    409,
    'The new version has a file where your own {path} is, so nothing was changed. Move or rename yours, and try again.',
  ],
  install_path_refused: [
    422,
    'The archive of {name} holds {path}, which no skill may. Nothing was installed.',
  ],
  install_digest_mismatch: [
    422,
    'What the registry sent for {name} does not have the expected digest. The lock file may be another registry’s. Nothing was installed.',
  ],
  shared_file_uneditable: [
    409,
    '{path} {problem}, so nothing was changed. Mend it, and try again.',
  ],
  plugin_needs_consent: [
    409,
    'This change of {name} brings a hook or a program, or would replace something of yours. Preview it first, and send the fingerprint as "seen".',
  ],
  plugin_follows_lock: [
    409,
    '{name} follows a lock file there. Change it with "skilldesk update" or "skilldesk remove".',
  ],
  kept_lock_unusable: [
    409,
    '{path} cannot be read as a lock file, so nothing was restored. Repair it first: it may have a merge conflict.',
  ],
  kept_not_found: [404, 'There is no such kept copy.'],
  path_not_absolute: [
    400,
    '{path} is not a full path. Start it from the root, or with ~ for your home folder.',
  ],
  folder_not_found: [404, 'There is no folder {path} on this computer.'],
  folder_is_home: [
    409,
    'The agents’ folders in your home folder are always searched. Add a project, or a folder of skills.',
  ],
  folder_too_large: [422, '{path} has too many folders to search. Choose one further in.'],
  nothing_to_adopt: [422, 'There is no SKILL.md in what you chose.'],
  adoption_expired: [409, 'These files were read more than an hour ago. Read them again.'],
  adoption_invalid: [422, '{name} is not a valid skill, so nothing was adopted. {problem}'],
  adoption_same_name: [
    409,
    'Two different skills are to be named {name}. Pick one, or give one another name.',
  ],
  install_not_in_root: [
    409,
    '{path} is not directly in an agent’s folder, so Skilldesk leaves it alone.',
  ],
  install_rename_blocked: [
    409,
    'The folder must be renamed to {name}, or agents may skip the skill, but {path} exists already. Remove one of the two copies.',
  ],
  install_needs_consent: [
    409,
    '{path} was edited, is a link, or was not installed by Skilldesk. Look at it first, and send its fingerprint as "seen".',
  ],
} as const;

/** Makes one of these failures, or one of an earlier domain's. */
export const failure = earlier.with(ERRORS);
