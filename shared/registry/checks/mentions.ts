import { leadOf } from './detectors.ts';

/** The extensions of what a skill carries. A name with another is more often a host or a property. */
const EXTENSION =
  /\.(?:mdx?|txt|py|sh|bash|ps1|[cm]?js|ts|rb|pl|r|go|json|ya?ml|toml|csv|xml|html|css|sql|tex|ipynb|template|tmpl|j2|svg|png|pdf|docx|xlsx|pptx)(?![\w/-]|\.\w)/;
const FENCE = /^[ \t>]{0,16}(`{3,80}|~{3,80}) ?([\w!-]{0,30})(?=[^`\n]{0,200}$)/;
const FENCE_OR_EXTENSION = new RegExp(`${FENCE.source}|${EXTENSION.source}`, 'gim');
const IN_PATH = /[\p{L}\p{M}\d_./\\-]/u;
/** Chinese prose runs on into a path with no space between. */
const PROSE_BEFORE = /^[^/\\]*\p{Script=Han}(?=[\w./])/u;
const MAX_PATH = 200;
/** Past this many names in one file, the rest are not looked up, which bounds time. */
const MAX_NAMES = 5000;

/** The ways in which authors write the skill's own folder. */
const OWN_FOLDER =
  /(?:\$\{?(?:CLAUDE_)?SKILL_(?:DIR|ROOT|PATH|HOME)\}?|[{<[](?:base_?dir|(?:this[ _-]|path[ _-]to[ _-])?skill[ _-]?(?:dir|directory|root|path|folder)?)[}>\]]{1,2}|\bSKILL_(?:DIR|ROOT))["']?\/$/i;
/** A link is checked as a link, and the other signs continue an address, a pattern or a variable. */
const BEFORE_OTHER = /(?:[$%}\]~]|[\w/]\*|\w[>:@]|\]\(<?|\]: |\[[`*]{0,3}|:\/\/\S*)$/;

/** A file's name in a text. */
export interface Mention {
  /** The path as it is written, without the skill's own folder. */
  path: string;
  /** The path was written as one in the skill's own folder. */
  isAnchored: boolean;
  /** Where the written path starts. */
  index: number;
  /** What stands before and after the path on its line. */
  lead: string;
  rest: string;
  /** The language of the fenced block that it is in, if any. */
  language: string;
}

/** Finds the relative paths of files in the SKILL.md of the skill called `name`. */
export function mentionsIn(text: string, name: string): Mention[] {
  const mentions: Mention[] = [];
  let [count, fence, language] = [0, '', ''];
  for (const { 0: extension, 1: marks, 2: info = '', index } of text.matchAll(FENCE_OR_EXTENSION)) {
    if (marks) {
      if (!fence) [fence, language] = [marks, info];
      else if (marks.startsWith(fence) && !info) [fence, language] = ['', ''];
      continue;
    }
    if (++count > MAX_NAMES) break;
    const before = leadOf(text, index, 2 * MAX_PATH);
    let start = before.length;
    while (start > 0 && IN_PATH.test(before.charAt(start - 1))) start -= 1;
    start += PROSE_BEFORE.exec(before.slice(start))?.[0].length ?? 0;
    const lead = before.slice(0, start);
    const found = locate(lead, (before.slice(start) + extension).replaceAll('\\', '/'), name);
    if (!found) continue;
    const [rest = ''] = text.slice(index + extension.length, index + 100).split('\n', 1);
    mentions.push({ ...found, index: index - before.length + start, lead, rest, language });
  }
  return mentions;
}

/** Gives the path inside the skill that a written one stands for, if it can stand for any. */
function locate(lead: string, written: string, name: string) {
  const [first, installed] = [written.slice(0, written.indexOf('/') + 1), `/skills/${name}/`];
  const isInstalled = `/${written}`.includes(installed) && !written.startsWith('//');
  const isAnchored = isInstalled || (first !== '' && OWN_FOLDER.test(lead.slice(-50) + first));
  const skipped = isInstalled
    ? `/${written}`.indexOf(installed) + installed.length - 1
    : first.length;
  const path = (isAnchored ? written.slice(skipped) : written).replace(/^\.\//, '');

  const isPlain = path.length <= MAX_PATH && !/^[./-]|\/[./]|\.\.\./.test(path);
  const isOther = !isAnchored && BEFORE_OTHER.test(lead.slice(-100));
  return isPlain && !isOther ? { path, isAnchored } : undefined;
}
