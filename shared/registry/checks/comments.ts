import type { Report } from './collector.ts';
import { leadOf } from './detectors.ts';
import { isLicenceNotice } from './licence-notice.ts';

/** Code is shown as it is written, so a comment in a fence or between backticks is not hidden. */
const NEXT =
  /^(?:[ \t>\ufeff]|[-*+] |\d{1,9}[.)] ){0,16}(`{3,80}|~{3,80})(?=[^`\n]{0,200}$)|<!--|^\ufeff?\[[^\]\n]{0,20}\]: ?(?:#|<>) [("']/gm;
const FOR_TOOLS =
  /^(?:markdownlint|mdlint|prettier-ignore|cspell|textlint|vale)[\w:-]*(?: MD\d+| on| off| [a-z]+(?:-[a-z]+){1,2}$)*$/;
/** Marks where a generator puts a table of contents or some other section. */
const MARKER =
  /^(?:\/?toc|tocstop|omit (?:in|from) toc|more|truncate|(?:begin|start|end)[ :_]{1,2}[a-z]{1,20}|[a-z]{1,20}[ :_-](?:begin|start|end))$/i;

/** Reports what Markdown's preview leaves out, since an agent reads it all the same. */
export function checkComments(text: string, report: Report): void {
  if (!text.includes('<!--') && !text.includes(']:')) return;
  const next = new RegExp(NEXT);
  let fence = '';
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { 0: opening, 1: marks, index } = match;
    if (marks) fence = fence ? (marks.startsWith(fence) ? '' : fence) : marks;
    if (marks || fence || isInCode(text, index)) continue;

    const closing = text.indexOf(opening === '<!--' ? '-->' : '\n', next.lastIndex);
    const end = closing < 0 ? text.length : closing;
    const content = text.slice(next.lastIndex, end).trim();
    const isForTools = content.length <= 200 && (FOR_TOOLS.test(content) || MARKER.test(content));
    if (/[\p{L}\p{N}]/u.test(content) && !isForTools) {
      const kind = isLicenceNotice(content) ? 'hidden-text.licence' : 'hidden-text.comment';
      report({ kind, text: content }, index, end);
    }
    next.lastIndex = end;
  }
}

function isInCode(text: string, index: number): boolean {
  const isOpen = leadOf(text, index, 200).split('`').length % 2 === 0;
  return isOpen && /^[^\n]*`/.test(text.slice(index, index + 200));
}
