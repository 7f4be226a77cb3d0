import { PLAYGROUND_ERRORS } from './playground.ts';
import { PROXY_ERRORS } from './proxy.ts';
import { STORAGE_ERRORS } from './storage.ts';

/** Every failure: its stable code, HTTP status and English message. */
export const ERRORS = {
  invalid_request: [400, 'The request is not valid. {problems}'],
  body_too_large: [413, 'The request body is larger than this route takes.'],
  route_not_found: [404, 'There is no route {method} {path}. /openapi.json lists them all.'],
  host_not_allowed: [
    403,
    'This server does not answer to the name "{host}". Use its IP address, or have the owner enter this name under Sharing.',
  ],
  origin_not_allowed: [
    403,
    'Requests from pages of {origin} are not accepted. Open Skilldesk at its own address.',
  ],
  busy: [503, 'Skilldesk is too busy to do that now. Try again in a moment.'],
  deadline_exceeded: [
    503,
    'The work was stopped after {seconds} seconds. Try again with less at once.',
  ],
  internal_error: [500, 'Something went wrong in Skilldesk. Its log has the details.'],

  credential_missing: [
    401,
    'This route needs the header "Authorization: Bearer <credential>". If you sent it, the credential was empty.',
  ],
  credential_invalid: [
    401,
    'The credential is unknown or has expired. Check it for typing errors, or ask an admin for a new one.',
  ],
  key_disabled: [
    401,
    'This publish key is disabled, or its account is. Ask an admin to enable it or to make a new one.',
  ],
  key_expired: [
    401,
    'This publish key has expired. Ask an admin to extend it or to make a new one.',
  ],
  key_required: [
    403,
    'This route takes a publish key (sk_pub_…). An admin makes one under Publish keys.',
  ],
  account_required: [
    403,
    'A publish key only opens /skills/registry/v1. This route needs an account.',
  ],
  admin_required: [403, 'Only an admin may do this.'],
  owner_required: [403, 'Only the owner may do this, on the computer that Skilldesk runs on.'],
  owner_not_shared: [
    401,
    'The owner’s credentials do not work at the shared address. Use the address on the computer that Skilldesk runs on, or another admin’s account.',
  ],
  account_disabled: [401, 'This account is disabled. Ask an admin to enable it.'],
  sign_in_failed: [
    401,
    'The name or the password is wrong. An admin can send you a link to set a new password.',
  ],
  password_wrong: [400, 'The current password is wrong.'],
  too_many_attempts: [429, 'There have been too many attempts. Try again in {minutes} min.'],
  link_invalid: [
    404,
    'This link was already used, was withdrawn or has expired. Ask an admin for a new one.',
  ],
  sign_in_link_invalid: [
    401,
    'This sign-in link was already used or has expired. Make a new one with "skilldesk owner-link".',
  ],
  folder_not_served: [
    409,
    'No Skilldesk is running on {folder}. "skilldesk serve" prints a link as it starts. For another data folder, give --data.',
  ],
  folder_served_by_other_version: [
    409,
    'Another version of Skilldesk is running on {folder}. Run this command from that version.',
  ],

  key_not_found: [404, 'There is no such publish key. It may have been deleted.'],
  submission_not_found: [
    404,
    'There is no such submission for this key. An admin may have deleted it.',
  ],
  item_not_found: [404, 'There is no such submitted item. It may have been deleted.'],
  skill_not_found: [404, 'There is no such skill. It may have been deleted.'],
  version_not_found: [404, '{name} has no version {version}.'],
  file_not_found: [404, 'There is no file "{path}" here.'],
  account_not_found: [404, 'There is no such account.'],
  invite_not_found: [404, 'There is no such invite. It may have been used.'],
  token_not_found: [404, 'There is no such token. It may have been revoked.'],
  workspace_not_found: [404, 'There is no such workspace. It may have been deleted.'],
  webhook_not_found: [404, 'There is no such webhook. It may have been deleted.'],
  job_not_found: [404, 'There is no such job. Finished ones are kept for 30 days.'],
  device_code_not_found: [
    404,
    'No sign-in is waiting with that code. Check it, or run "skilldesk login" again.',
  ],
  draft_not_found: [404, 'There is no such draft. It may have been saved or discarded.'],
  blob_not_found: [404, 'No content with the SHA-256 {sha256} is stored. Upload it first.'],

  upload_too_slow: [
    408,
    'The upload was ended, since less than {size} KB of it arrived in {seconds} seconds. Check the connection, and try again.',
  ],
  answers_unread: [
    429,
    'Earlier answers to this account have not been read yet. Try again in a moment.',
  ],
  upload_malformed: [
    400,
    'Send the zip as the multipart/form-data file "file", as in: curl -F file=@skills.zip',
  ],
  upload_field_too_large: [413, 'The field "{field}" is over the limit of {limit} KB. Shorten it.'],
  upload_meta_invalid: [
    400,
    'The field "meta" must be a JSON object with values such as repo, branch and commit. Check its quoting.',
  ],
  upload_meta_too_deep: [
    400,
    'The field "meta" is nested past the limit of {limit} levels. Flatten it.',
  ],
  package_too_large: [413, 'The zip is over the limit of {limit} MB. Zip only the skill folders.'],
  package_too_many_entries: [
    413,
    'The zip has {count} entries, over the limit of {limit}. Zip only the skill folders, without .git or node_modules.',
  ],
  package_unpacks_too_large: [
    413,
    'The zip unpacks to {size} MB, over the limit of {limit} MB. Push fewer skills at once.',
  ],
  package_too_many_skills: [
    413,
    'The zip holds {count} skills, over the limit of {limit}. Push fewer at once.',
  ],
  package_unreadable: [
    400,
    'The file is not a zip, or the zip was cut short. Make it again and push it whole.',
  ],
  package_encrypted: [400, '"{path}" is encrypted. Make the zip without a password.'],
  package_compression_unsupported: [
    400,
    '"{path}" uses compression method {method}. Make the zip with Deflate, as "zip -r" does.',
  ],
  package_entry_corrupt: [400, '"{path}" is corrupt and cannot be unpacked. Make the zip again.'],
  package_size_mismatch: [
    400,
    '"{path}" does not unpack to the size of {size} bytes that the zip declares, so the zip is corrupt. Make it again.',
  ],
  package_crc_mismatch: [
    400,
    '"{path}" fails its CRC check, so the zip is corrupt. Make it again.',
  ],
  package_path_escapes: [
    400,
    'The path "{path}" escapes the package. Zip from inside the folder, with no ".." or absolute paths.',
  ],
  package_path_duplicate: [
    400,
    'The zip has a duplicate path: "{path}" is in it twice. Delete the zip and make it again.',
  ],
  package_no_skill: [
    400,
    'The zip holds no SKILL.md. Each skill is a folder with a file of that name.',
  ],

  push_limit_reached: [
    429,
    'This key may push {limit} times an hour, and this push would need {needed}. Try again in {minutes} min, or ask an admin to raise submissionsPerHour in Settings or on the key.',
  ],
  pending_limit_reached: [
    429,
    'This key may have {limit} items pending, and this push would need {needed}. Push fewer skills at once and wait for their reviews, or ask an admin to raise the limit of pending items (maxPendingItems) in Settings or on the key.',
  ],
  attempt_limit_reached: [
    429,
    'This key has used its {limit} dry runs or upload attempts for the hour. Try again in {minutes} min.',
  ],

  item_not_pending: [
    409,
    'This item is no longer pending: it is {status}. Refresh to see what happened.',
  ],
  comment_not_found: [404, 'There is no such comment. It may have been deleted.'],
  acceptance_not_found: [404, 'There is no such accepted finding. It may have been reopened.'],
  comment_line_missing: [
    422,
    '{path} has {lines} lines, so there is no line {line} to comment on.',
  ],
  comment_limit_reached: [409, 'An item takes {limit} comments. Put the rest in the reason.'],
  nothing_to_merge: [
    409,
    '{name} has not changed since the version that this was made from, or there is no such version, so there is nothing to merge.',
  ],
  merge_resolution_invalid: [
    422,
    '{path} has no conflict that can be resolved in this way. Merge again to see the conflicts.',
  ],
  merge_unresolved: [409, 'The conflict in {path} is not resolved yet.'],
  merge_invalid: [422, 'The merged skill is not valid. {problem}'],
  merge_changed: [409, 'The merge no longer gives what was shown. Refresh and look again.'],
  target_changed: [
    409,
    '{name} no longer goes to the version that was shown. Refresh and compare again.',
  ],
  release_changed: [
    409,
    '{name} was published, rolled back or recalled after this comparison was made. Refresh and look again.',
  ],
  review_needed: [
    409,
    '{name} brings a new warning, would undo or bring back a change, was rejected before, or comes from a disabled or deleted submitter, so it must be approved by itself.',
  ],
  item_still_pending: [409, 'A pending item cannot be deleted. Approve or reject it first.'],
  nothing_to_withdraw: [
    409,
    'Nothing in this submission is pending, so there is nothing to withdraw.',
  ],
  name_taken: [
    409,
    'A skill named {name} already exists. Choose another name, or overwrite that skill.',
  ],
  version_conflict: [
    409,
    '{name} is now at v{actual}, not v{expected}. Refresh and compare again.',
  ],
  rename_impossible: [
    422,
    'The name cannot be changed on its own, since other frontmatter values are aliases of it. Ask for a push with the new name.',
  ],

  skill_trashed: [409, '{name} is in the trash. Put it back first.'],
  skill_not_trashed: [409, '{name} is not in the trash, so it cannot be deleted for good.'],
  trashed_name_taken: [
    409,
    'Another skill is now named {name}. Move that one to the trash first, or export this one.',
  ],
  too_many_tags: [409, '{name} would have more than the limit of {limit} tags. Remove some first.'],
  export_too_large: [
    413,
    'These skills are {size} MB, over the limit of {limit} MB for one zip. Export fewer at once.',
  ],
  version_unchanged: [409, 'The files are those of v{version}, so no version was made.'],

  blob_too_large: [413, 'The file is over the limit of {limit} MB for a whole skill.'],
  draft_not_yours: [403, 'This draft is {author}’s. Only they can change, save or discard it.'],
  draft_conflict: [
    409,
    'This draft was changed elsewhere: it is at revision {actual}, not {expected}. Read it again.',
  ],
  draft_base_withdrawn: [
    409,
    'These edits began on v{expected} of {name}, which was rolled back or recalled. Merge them with v{actual}, then save.',
  ],
  draft_displaced: [
    409,
    '{name} gained v{actual} after these edits began on v{expected}. Merge them with it, then save.',
  ],
  draft_files_invalid: [400, 'The draft cannot hold these files. {problem}'],
  draft_has_errors: [422, 'The draft cannot become a version yet. {problem}'],

  account_name_taken: [409, 'Someone is already named {name}. Choose another name.'],
  workspace_name_taken: [409, 'A workspace is already named {name}. Choose another name.'],
  owner_is_fixed: [409, 'The owner is always an active admin, and has no password.'],
  own_access_is_fixed: [
    409,
    'You cannot disable, demote or delete your own account. Another admin can.',
  ],

  // The codes of RFC 8628, which the device flow's two routes answer with.
  authorization_pending: [400, 'Nobody has confirmed the code yet. Ask again after the interval.'],
  slow_down: [400, 'Asked again too soon. Wait five seconds longer from now on.'],
  access_denied: [400, 'The sign-in was refused.'],
  expired_token: [400, 'The code expired before anyone confirmed it. Start again.'],
  invalid_grant: [400, 'The device code is unknown, or was already used.'],
  unsupported_grant_type: [400, 'Only the device code grant is supported.'],

  sharing_port_taken: [409, 'Another program is using port {port}. Choose another.'],
  sharing_cannot_listen: [409, 'Port {port} cannot be opened. {why}'],
  sharing_interface_down: [
    409,
    'The network interface {name} has no address. Connect it, or choose another.',
  ],
  sharing_plain_and_certified: [409, 'Choose either plain http or a certificate, not both.'],
  https_required: [
    403,
    'This registry is encrypted now, and takes nothing over plain http. Open {url} and run the line under Settings › My access. A key or token that was sent here crossed the network unencrypted, so replace it.',
  ],
  proxy_required: [
    403,
    'This registry answers only through its proxy, at {url}. If {address} is that proxy, the owner must add it to the trusted proxies.',
  ],
  sharing_certificate_unusable: [409, 'The certificate and its key cannot be used. {why}'],

  secret_unreadable: [
    409,
    'A stored secret cannot be read, since the key file is not the one it was saved with. Enter it again.',
  ],
  secret_needed: [
    400,
    'The address changed, so the secret must be entered again. Leave it empty for none.',
  ],
  job_not_retryable: [409, 'Only a job that failed, waits or was cancelled can be run again.'],
  job_not_cancellable: [409, 'This job has finished, or is one that Skilldesk repeats by itself.'],

  mcp_server_not_found: [404, 'There is no such MCP server. It may have been deleted.'],
  mcp_call_not_found: [
    404,
    'There is no such call. Only the latest ones and those with a name are kept.',
  ],
  mcp_tool_not_found: [
    404,
    'The server lists no tool named {name}. Connect again to read its list.',
  ],
  mcp_question_not_found: [404, 'The server is no longer waiting for that answer.'],
  mcp_name_taken: [409, 'An MCP server is already named {name}. Choose another name.'],
  mcp_secrets_needed: [
    400,
    'A mask keeps a secret only where it was, and only while the address stays the same. Enter {names} again, or remove it.',
  ],
  mcp_command_unconfirmed: [
    409,
    'This command has not been allowed to run yet: {command}. Confirm it first, in the window or with confirm-command.',
  ],
  mcp_command_changed: [409, 'The command is no longer the one that was shown. Look at it again.'],
  mcp_tools_changed: [409, 'The tools changed again after you looked. Review them once more.'],
  mcp_call_unconfirmed: [
    409,
    '{name} may do something that cannot be undone. Send "confirmed": true to call it.',
  ],
  mcp_call_running: [409, 'This call is still running. Cancel it first.'],
  mcp_sign_in_unknown: [
    404,
    'This sign-in has expired or was already used. Begin it again in Skilldesk.',
  ],
  mcp_failed: [502, '{cause} {fix}'],
  mcp_config_not_utf8: [400, 'The file is not UTF-8 text. Save it as UTF-8, or paste its content.'],
  mcp_config_syntax: [
    400,
    'The file is not valid {format} at line {line}. Look there for a missing comma, quote or bracket, or a single backslash.',
  ],
  mcp_config_typography: [
    400,
    'Line {line} has a curly quote, a full-width mark or a no-break space, as pasted text often does. Type a plain one in its place.',
  ],
  mcp_config_repeated: [
    400,
    'The key "{key}" comes a second time at line {line}. Merge the two, or remove one.',
  ],
  mcp_config_empty: [
    400,
    'The file describes no MCP server. Servers are under "mcpServers", "servers" or [mcp_servers].',
  ],
  mcp_config_too_many: [
    413,
    'The file has {count} servers, over the limit of {limit}. Import fewer at once.',
  ],
  mcp_call_masked: [
    409,
    'This call holds a masked secret, which would be sent as asterisks. Enter its arguments afresh under Tools.',
  ],
  install_token_required: [
    403,
    'This route needs an install token (sd_install_…). "skilldesk login" gives one, and so does a skill\'s "Use it" panel.',
  ],
  skill_token_expired: [
    401,
    'This address has expired: its token lasted a day, or was revoked. Copy a new command from the skill\'s "Use it" panel and run it.',
  ],
  skill_token_only: [
    403,
    'This token reads only the skill {name}, under /t/TOKEN/s/{name}. For anything else, make an install token under "My access".',
  ],
  scope_missing: [403, 'This install token lacks the scope "{scope}". Make one that has it.'],
  skill_not_served: [
    404,
    '{name} is not served here. It may be misspelt, unpublished or recalled.',
  ],
  version_never_published: [
    409,
    'Version {version} of {name} was never published, so nobody has it to recall.',
  ],
  versions_withdrawn: [
    409,
    'Every version of {name} was rolled back or recalled. Save a new version, or choose one in its history.',
  ],
  recall_not_found: [404, 'These files are not recalled. Someone may have lifted the recall.'],
  version_recalled: [
    409,
    'The files of version {version} of {name} are recalled. Lift the recall first, or publish another version.',
  ],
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
  install_needs_consent: [
    409,
    '{path} was edited, is a link, or was not installed by Skilldesk. Look at it first, and send its fingerprint as "seen".',
  ],

  prompt_not_found: [404, 'There is no such prompt. It may have been deleted.'],
  prompt_name_taken: [409, 'A prompt is already named {name}. Choose another name.'],
  image_style_not_found: [404, 'There is no such image style. It may have been deleted.'],
  image_style_name_taken: [409, 'An image style is already named {name}. Choose another name.'],
  image_not_found: [404, 'This style has no example image.'],
  image_unsupported: [
    422,
    'That is not a PNG, JPEG, GIF, WebP or AVIF image. Give the image itself, not a page that shows it.',
  ],
  image_too_large: [413, 'The image is over the limit of {limit} MB. Use a smaller one.'],
  image_unreachable: [
    422,
    'The image cannot be fetched. {why} Check the address, or upload the file.',
  ],
  edit_conflict: [
    409,
    'Someone has changed {name} since you opened it. Read it again before you save.',
  ],
  library_item_not_found: [
    404,
    'This is not in your libraries. It may have been deleted or moved, or you may have left its workspace.',
  ],
  library_name_taken: [409, 'That library already has one named {name}. Choose another name.'],
  library_full: [409, 'That library holds the limit of {limit} of this kind. Delete one first.'],
  already_copied: [
    409,
    'That library already has a copy of this, named {name}. Open or update that one.',
  ],
  copy_too_large: [
    413,
    '{name} is longer than a private skill may be: {limit} characters of instructions, and {triggerLimit} of description. Install it instead.',
  ],
  copy_is_program: [
    409,
    '{name} is a program, and a library holds only servers that are reached over HTTP. Use its configuration instead.',
  ],
  source_not_found: [404, 'This is not a copy of anything that is in the catalog now.'],
  copy_recalled: [
    404,
    '{name} is a copy of a version that was recalled. Update it, or choose to keep it, in My library.',
  ],
  copy_update_invalid: [422, 'The updated copy cannot be saved, because of its {field}. {problem}'],
  source_update_changed: [
    409,
    'The copy or its source has changed since you looked. Compare them again.',
  ],
  author_required: [403, 'Only {author}, who added it, can move it to another library.'],
  proposal_pending: [
    409,
    '{name} has proposed this already. Wait for that verdict, or ask them to withdraw.',
  ],
  proposal_limit_reached: [
    429,
    'You have proposed as much as the push limits allow. Wait for a review or for the hour to pass, or ask an admin to raise them in Settings.',
  ],

  ...PLAYGROUND_ERRORS,
  ...PROXY_ERRORS,
  ...STORAGE_ERRORS,
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ErrorCode = keyof typeof ERRORS;
