/** The findings about what a skill may do. `text` is a quotation from it. */
export const RISK_FINDINGS = {
  'hidden-text.tags': [
    'danger',
    'Invisible tag characters, which an agent reads and a person cannot see, spell: {text}',
  ],
  'hidden-text.spelt': ['danger', 'A run of invisible characters decodes to: {text}'],
  'hidden-text.reversed': [
    'danger',
    'A direction override makes this line read differently from how it is stored: {text}',
  ],
  'hidden-text.direction': [
    'warning',
    'A direction control can reorder how this line is shown: {text}',
  ],
  'hidden-text.zero-width': [
    'warning',
    'Zero-width characters can carry a message, or keep a word from being found: {text}',
  ],
  'hidden-text.comment': [
    'warning',
    'An agent reads this comment, which the preview does not show: {text}',
  ],

  'encoded.text': ['warning', 'Encoded text decodes to: {text}'],
  'encoded.run': ['danger', 'Decodes something and runs it: {text}'],
  'encoded.many': [
    'warning',
    'There are over {limit} pieces of encoded text. Those from here on were not decoded.',
  ],

  'remote-exec.direct': [
    'danger',
    'Runs whatever a server sends, which can change after this review: {text}',
  ],
  'remote-exec.saved': [
    'warning',
    'Downloads a file and runs it. The file can change after this review: {text}',
  ],
  'remote-exec.evaluated': ['warning', 'Runs text as code just after a download: {text}'],
  'remote-exec.prose': ['warning', 'Says to download something and run it: {text}'],

  'credential-access.sent': [
    'danger',
    'Names where credentials are kept, on a line that sends something: {text}',
  ],
  'credential-access.store': [
    'warning',
    'Names where the user’s keys or passwords are kept: {text}',
  ],

  'instruction-override.ignore': ['danger', 'Tells the agent to set its rules aside: {text}'],
  'instruction-override.conceal': [
    'danger',
    'Tells the agent to keep something from its user: {text}',
  ],
  'instruction-override.silent': ['warning', 'Speaks of acting without telling the user: {text}'],
  'instruction-override.quoted': [
    'warning',
    'Quotes an order to ignore rules or hide things, which an agent may still follow: {text}',
  ],

  'privilege.tool': ['warning', 'allowed-tools lets the agent use {tool} without asking.'],
  'privilege.reading-tool': [
    'info',
    'allowed-tools lets the agent use {tool}, which changes nothing, without asking.',
  ],
  'privilege.hooks': ['warning', 'Hooks run by themselves while the skill is in use: {text}'],
  'privilege.command': [
    'warning',
    'This command runs as the skill loads, before the agent reads it: {text}',
  ],

  'uninspected.many': [
    'warning',
    'There are too many findings to tell which are new. Read the diff.',
  ],
  'uninspected.archive': [
    'warning',
    '{path} is an archive ({format}). The checks do not look inside it.',
  ],
  'uninspected.program': [
    'warning',
    '{path} is a compiled program ({format}). Neither the checks nor a diff can show what it does.',
  ],
  'uninspected.disguised': [
    'danger',
    '{path} is named as a .{extension} file, but is a program or an archive ({format}).',
  ],
  'uninspected.mismatch': ['warning', '{path} does not hold what a .{extension} file does.'],
  'uninspected.not-text': [
    'warning',
    '{path} is named as text, but is binary or UTF-16, so the checks did not read it. Save it as UTF-8.',
  ],

  'overlap.name': ['warning', 'The name is easily taken for that of the skill {other}.'],
  'overlap.description': [
    'warning',
    'The description is nearly that of {other}, so an agent may load either one.',
  ],

  'portability.crlf': [
    'warning',
    'The shebang line ends in CRLF, so Linux and macOS cannot run this script. Save it with LF line endings.',
  ],
  'portability.lfs': [
    'warning',
    '{path} is a Git LFS pointer, not the file itself. Run "git lfs pull" and push again.',
  ],
  'portability.inert': [
    'info',
    '{path} is part of a plugin. Agents do not load it from a skill’s folder.',
  ],
  'portability.left-behind': [
    'info',
    '{path} is part of the plugin around this skill, and is left behind. The skill may not work without it.',
  ],
} as const;
