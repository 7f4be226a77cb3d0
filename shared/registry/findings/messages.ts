import { LINEAGE_FINDINGS } from './lineage-messages.ts';
import { RISK_FINDINGS } from './risk-messages.ts';

/** Every finding, as `code.reason`, with its level and English message. */
export const FINDINGS = {
  ...RISK_FINDINGS,
  ...LINEAGE_FINDINGS,

  'structure.too-many-files': ['error', 'There are {count} files, over the limit of {limit}.'],
  'structure.too-large': ['error', 'The files are {size} MB in all, over the limit of {limit} MB.'],
  'structure.same-name': [
    'error',
    'Different skills are named {name}, in the folders {folders}. Keep one, or rename the others.',
  ],
  'structure.path-not-utf8': [
    'error',
    'The file name "{path}" is not UTF-8, and the zip does not say which encoding it is. Make the zip with a tool that writes UTF-8 names (7-Zip with cu=on, or git archive), or rename the file.',
  ],
  'structure.path-character': [
    'error',
    '"{path}" contains the character {character}, which is illegal in file names on Windows. Rename it.',
  ],
  'structure.path-ending': [
    'error',
    '"{path}" has a name that ends in a dot or a space, which is illegal on Windows. Rename it.',
  ],
  'structure.path-reserved': [
    'error',
    '"{path}" uses the name "{segment}", which is reserved on Windows. Rename it.',
  ],
  'structure.path-too-long': [
    'error',
    '"{path}" is too long: the limit is {segmentLimit} bytes a name and {limit} bytes a path.',
  ],
  'structure.path-collision': [
    'error',
    '"{path}" and "{other}" collide on Windows or macOS, which ignore letter case and Unicode form. Rename one.',
  ],
  'structure.path-file-and-folder': [
    'error',
    'The paths collide: "{path}" is both a file and a folder. Rename one.',
  ],
  'structure.path-not-relative': [
    'error',
    '"{path}" is not a path inside the skill. Write it like references/notes.md, with no "." or ".." folder.',
  ],
  'structure.path-repeated': ['error', 'There is already a file "{path}".'],
  'structure.path-litter': ['error', '"{path}" is system litter, which a skill never keeps.'],
  'structure.no-manifest': [
    'error',
    'A plugin must have a manifest, such as plugin.json or .claude-plugin/plugin.json.',
  ],
  'structure.manifest-not-json': [
    'error',
    '{path} is not one valid JSON object, so agents cannot load the plugin from it. Look for a missing quote, a stray comma or a comment.',
  ],
  'structure.manifest-too-large': [
    'error',
    '{path} is over the limit of {limit} MB for a manifest.',
  ],
  'structure.manifest-no-name': ['error', '{path} has no name. Add "name": "…" to it.'],
  'structure.no-skill-file': ['error', 'A skill must have a file named exactly SKILL.md.'],
  'structure.not-utf8': [
    'error',
    'SKILL.md is not UTF-8 text, so agents cannot read it. Save it as UTF-8.',
  ],
  'structure.carriage-returns': [
    'error',
    'SKILL.md ends its lines with a lone CR, which agents cannot read. Save it with LF or CRLF line endings.',
  ],
  'structure.no-frontmatter': [
    'error',
    'SKILL.md must start with YAML frontmatter: a line "---", then name and description, then another "---".',
  ],
  'structure.frontmatter-not-first': [
    'error',
    'Agents only read frontmatter that starts the file. Remove the blank lines or spaces before the first "---".',
  ],
  'structure.frontmatter-unclosed': [
    'error',
    'The frontmatter is never closed. End it with a line "---".',
  ],
  'structure.frontmatter-too-large': [
    'error',
    'The frontmatter is over the limit of {limit} KB. Move long text into the body.',
  ],
  'structure.frontmatter-too-deep': [
    'error',
    'The frontmatter nests lists and maps more than {limit} levels deep. Flatten it.',
  ],
  'structure.frontmatter-aliases': [
    'error',
    'The frontmatter uses {count} YAML aliases, over the limit of {limit}.',
  ],
  'structure.frontmatter-expands': [
    'error',
    'The frontmatter’s YAML aliases expand too far, or into themselves, so agents cannot read it. Write the values out.',
  ],
  'structure.frontmatter-unquoted': [
    'error',
    'The frontmatter is not valid YAML: {problem}. If the value is text, put all of it in quotes.',
  ],
  'structure.frontmatter-alias': [
    'error',
    'In YAML a value that starts with * is an alias, and *{name} has no anchor. Put the value in quotes.',
  ],
  'structure.frontmatter-tab': [
    'error',
    'This line of the frontmatter is indented with a tab. Use spaces.',
  ],
  'structure.frontmatter-no-key': [
    'error',
    'This line of the frontmatter has no key. If it continues the value above, indent it by two spaces.',
  ],
  'structure.frontmatter-yaml': ['error', 'The frontmatter is not valid YAML: {problem}'],
  'structure.frontmatter-repeated': [
    'error',
    'The frontmatter has the key "{key}" twice. Keep one.',
  ],
  'structure.frontmatter-separator': [
    'error',
    'Put a plain colon and a plain space after "{key}". A full-width colon or a no-break space, as in pasted text, does not count.',
  ],
  'structure.frontmatter-not-map': [
    'error',
    'The frontmatter must be "key: value" lines, with name and description. Each colon is a plain ":" followed by a space.',
  ],
  'structure.field-missing': ['error', 'The frontmatter has no {field}. Add a line "{field}: …".'],
  'structure.field-not-text': [
    'error',
    'The {field} must be text, not a list or a map. Put it in quotes.',
  ],
  'structure.name-invalid': [
    'error',
    'The name "{name}" is not valid: use lowercase letters, digits and single hyphens, {limit} at most, such as "{suggestion}".',
  ],

  'frontmatter.long-description': [
    'warning',
    'The description has {length} characters. Some agents ignore a skill with more than {limit}.',
  ],
  'frontmatter.unknown-key': [
    'info',
    'The frontmatter key "{key}" is not a standard one. It is kept as it is.',
  ],

  'repaired.file-name': [
    'info',
    '"{name}" is stored as SKILL.md, the only spelling that every agent finds.',
  ],
  'repaired.bom': [
    'info',
    'The byte order mark (BOM) was removed, since some agents cannot read past it.',
  ],
  'repaired.colon': ['info', 'The value of "{key}" was put in quotes, since it contains a colon.'],
  'repaired.hash': [
    'info',
    'The value of "{key}" was put in quotes, since agents would drop all of it from the # on.',
  ],
  'repaired.syntax': [
    'info',
    'The value of "{key}" was put in quotes, since its first character means something in YAML.',
  ],
  'repaired.dashes': [
    'info',
    'The space after --- was removed, since some agents skip a skill that has one.',
  ],
  'repaired.spaces': [
    'info',
    'A no-break or other special space became a plain one, since agents read it as a letter.',
  ],
  'repaired.line-endings': [
    'info',
    'Lines that ended in a lone CR now end in LF, since agents cannot read them otherwise.',
  ],
  'repaired.manifest': [
    'info',
    'Wrote this manifest from the plugin’s entry in {target}, which does not travel with it.',
  ],
  'repaired.manifest-parts': [
    'info',
    'Added the parts that the plugin’s entry in {target} declares.',
  ],
  'repaired.gathered': [
    'info',
    'Took the parts that the manifest lists from the top of the repository, since the plugin’s folder lacks them.',
  ],
  'repaired.rules': ['info', 'Wrote this manifest, to make a plugin of the rules.'],
  'repaired.link': ['info', 'Packed {target} in place of the link {path}.'],

  'draft.name-changed': [
    'error',
    'A saved skill keeps its name, so this must stay {name}. For another name, duplicate the skill.',
  ],
  'draft.name-taken': ['error', 'A skill named {name} already exists. Choose another name.'],
  'draft.conflict': [
    'error',
    'Your edits and a newer version both changed these lines. Keep what is right, and delete every marker line.',
  ],
  'draft.bom': ['info', 'Saving removes the byte order mark, which some agents cannot read past.'],
  'draft.hash': [
    'info',
    'Saving puts the value of "{key}" in quotes, since agents would drop all of it from the # on.',
  ],
  'draft.syntax': [
    'info',
    'Saving puts the value of "{key}" in quotes, since its first character means something in YAML.',
  ],
  'draft.dashes': [
    'info',
    'Saving removes the space after ---, for which some agents skip a skill.',
  ],
  'draft.spaces': [
    'info',
    'Saving makes a plain space of the no-break or other special one, which agents read as a letter.',
  ],
  'draft.line-endings': ['info', 'Saving ends lines with LF, since agents cannot read a lone CR.'],
  'draft.colon': ['info', 'Saving puts the value of "{key}" in quotes, since it contains a colon.'],

  'merge.conflict': [
    'error',
    'Both sides of the merge changed these lines. Keep what is right, and delete every marker line.',
  ],

  'link.missing': ['warning', 'The link to {target} leads to no file in this skill.'],
  'link.outside': [
    'warning',
    'The link to {target} leaves the skill’s folder, so it breaks where the skill is installed.',
  ],
  'link.several-missing': ['warning', 'The links to {target} lead to no file in this skill.'],
  'link.several-outside': [
    'warning',
    'The links to {target} leave the skill’s folder, so they break where the skill is installed.',
  ],
  'link.named': ['warning', 'SKILL.md names {target}, which this skill does not have.'],
  'link.case': [
    'warning',
    '{target} is spelt {actual} in this skill. Linux tells the two apart, and will not find it.',
  ],

  'skipped.litter': ['info', 'Left out {path}, which is system litter.'],
  'skipped.link': [
    'warning',
    'Left out {path}, which is a special file, or a link that leads out of the repository, folder or zip. Put the file itself there to include it.',
  ],
  'skipped.link-target': [
    'warning',
    'Left out {path}, which is a link to something that is missing, ignored or excluded.',
  ],
  'skipped.link-loop': ['warning', 'Left out {path}, which is a link that leads back to itself.'],
  'skipped.link-to-skill': [
    'info',
    'Left out {path}, which is a link to {target}. That skill is taken from its own folder.',
  ],
  'skipped.sparse': ['warning', 'Left out {path}, which is not in this sparse checkout.'],
  'skipped.submodule': [
    'warning',
    'Left out {path}, which is a submodule that is not checked out.',
  ],
  'skipped.install': ['info', 'Left out {path}, which is an unedited install of {target}.'],
  'skipped.dependencies': ['info', 'Left out {path}, which is a dependency folder.'],
  'skipped.local': ['info', 'Left out {path}, which is a local file of this install.'],
  'skipped.outside': [
    'info',
    'Left out what is in no skill folder: {count} in all, such as {path}.',
  ],
  'skipped.ignored': [
    'info',
    'Left out installed packages and what .gitignore names, such as {path}.',
  ],
  'skipped.plugin-parts': [
    'info',
    'Left out what only a whole plugin carries. Push with --plugins, or ?plugins=1, to add {target}.',
  ],
  'skipped.plugin-remote': [
    'info',
    'Left out the plugin {name}, which is kept elsewhere: {target}',
  ],
  'skipped.plugin-missing': [
    'warning',
    'Left out the plugin {name}. Its marketplace puts it in {target}, where there are no files.',
  ],
  'skipped.plugin-unlisted': [
    'info',
    'Left out the plugin {name} in {target}, since the marketplace lists another folder under that name.',
  ],
  'skipped.plugin-rest': [
    'warning',
    'The plugin’s folder is past the limits, so only its parts and the folders that they name were kept. Check that it needs nothing else.',
  ],
  'skipped.marketplace': [
    'warning',
    '{path} could not be read as JSON in full, so some plugins that it lists may be missing.',
  ],
  'skipped.copy': ['info', 'Left out the identical copy in {folder}.'],

  'manifest.no-description': [
    'info',
    'The manifest has no description, so lists show only its name.',
  ],
  'manifest.name': [
    'info',
    'The plugin "{written}" is kept here as {name}. Its files are unchanged.',
  ],
  'manifest.other-name': [
    'warning',
    'This manifest calls the plugin "{written}", while its first manifest calls it {name}.',
  ],
  'manifest.missing-part': [
    'warning',
    'The manifest lists {target} under "{key}", but the plugin has nothing of that sort there.',
  ],
  'manifest.no-parts': [
    'warning',
    'The plugin has no skills, commands, subagents, rules, hooks or servers, so it adds nothing to an agent.',
  ],
  'manifest.dependency': [
    'warning',
    'Asks for the plugin {name}, which an agent may install with it, and which is not part of this review.',
  ],
  'manifest.plain-http': [
    'warning',
    'The server {name} is reached over plain http, so others on the network can read and change what it says.',
  ],

  'script.added': ['warning', 'Adds the script {path}.'],
  'script.changed': ['warning', 'Changes the script {path}.'],
  'script.removed': ['info', 'Removes the script {path}.'],

  'secret.token': ['danger', 'Looks like a credential ({kind}): {masked}'],
  'secret.private-key': ['danger', 'Contains a private key.'],
  'secret.connection': ['danger', 'An address carries a password: {masked}'],
  'secret.env-file': [
    'warning',
    '{path} has values for {names}, and everyone who installs the skill gets them. Ship a .env.example without the values.',
  ],
  'secret.plugin-value': [
    'danger',
    '{name} of {part} is written out, so everyone who installs the plugin gets it. Refer to a variable instead.',
  ],
  'secret.assignment': ['danger', '{name} is set to what looks like a real credential: {masked}'],

  'url.once': ['info', 'Refers to {host}.'],
  'url.many': ['info', 'Refers to {host} in {count} places.'],

  'binary.file': ['info', '{path} is a binary file. Download it to look inside.'],
  'binary.script': [
    'warning',
    '{path} can be run but is not UTF-8 text, so it cannot be shown exactly. Download it to read it.',
  ],

  'tool.name-invalid': [
    'warning',
    'The name "{name}" is not 1 to 128 letters, digits, "_", "-" and ".", so clients may refuse it.',
  ],
  'tool.name-unportable': [
    'warning',
    'The name "{name}" has a dot or over 64 characters, which some model providers refuse.',
  ],
  'tool.duplicate': [
    'warning',
    'More than one tool is named {name}. Clients refuse the list, or keep only one.',
  ],
  'tool.no-description': [
    'warning',
    'It has no description, so a model cannot tell when to use it, and some clients refuse it.',
  ],
  'tool.not-object': [
    'warning',
    '{field} is not a schema with "type": "object". Many clients then refuse the whole tool list.',
  ],
  'tool.boolean-schema': [
    'warning',
    '{field} is true or false in place of a schema, which many clients refuse.',
  ],
  'tool.combined': [
    'warning',
    'The input schema has {keyword} at its top, which some model providers refuse.',
  ],
  'tool.no-items': ['warning', '{field} is an array without "items", which some clients refuse.'],
  'import.invalid': [
    'error',
    'It cannot be imported, since this is missing or has the wrong form: {key}.',
  ],
  'import.address': [
    'error',
    'Its address must begin with http:// or https://, and hold no user name or password.',
  ],
  'import.header': [
    'error',
    'The header "{name}" needs a name without spaces, and one line of ASCII as its value. Look for a pasted quote or space.',
  ],
  'import.masked': [
    'error',
    'It holds a row of asterisks in place of a secret. Put the value back.',
  ],
  'import.changed': ['info', 'It is here already, with other values for {names}.'],
  'import.timeout': [
    'warning',
    '"{key}" is past the limits of a timeout, and becomes {seconds} s.',
  ],
  'import.transport': [
    'error',
    'The transport "{type}" is not one of Streamable HTTP, SSE and stdio.',
  ],
  'import.owner': ['error', 'Only the owner may add a server that runs a program on the computer.'],
  'import.helper': [
    'warning',
    '{key} is a command, and is not run. Enter the headers that it would give.',
  ],
  'import.ignored': ['info', '"{key}" has no counterpart here, and is left out.'],
  'import.renamed': ['info', 'Another server is named {name}, so this one gets a number.'],

  'version.same': ['warning', 'The content changed, but the declared version is still {version}.'],
  'resubmitted.rejected': ['warning', 'The same content was rejected before: {reason}'],
  'limit.pending': [
    'warning',
    'A real push would be refused: it needs {needed} pending items, and this key may have {limit}. An admin can raise maxPendingItems in Settings or on the key.',
  ],
  'more.omitted': ['info', '{count} more "{code}" findings are not listed.'],
  'tool.needs-tasks': [
    'warning',
    'It can be called only as a task, which this tester and most clients do not support.',
  ],
} as const satisfies Record<`${string}.${string}`, readonly [level: string, message: string]>;

export type FindingKind = keyof typeof FINDINGS;
