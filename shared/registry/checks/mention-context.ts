// What the words around a file's name say of it.
import type { Mention } from './mentions.ts';

/** In a block of any other language, a path is part of an example for the user's project. */
const FOR_THE_AGENT =
  /^(?:|!|(?:ba|z)?sh|shell|console|powershell|pwsh|ps1|bat|cmd|text|txt|python|py)$/i;

const USES =
  /(?:\b(?:python3?|bash|sh|node|bun|tsx|ruby|pwsh|Rscript|source|run|execute|use|using|with|see|read|load|consult|refer to|call|invoke|via)|运行|执行|使用|参[见考阅]|详见|阅读|读取)(?: -[\w-]+){0,4}:? ?[`"'*]{0,3}$/i;
const STARTS_LINE = /^\s{0,8}(?:[-*$]|\d{1,2}\.)? ?[`*]{0,3}$/;

const MADE_IN_PROSE =
  /(?:\b(?:creat|generat|sav|writ|produc|emit|export|scaffold|stor|cach|renam|delet|remov|append)(?:e|es|ed|s|ing|ten)?\b(?![./_-]\w)|\b(?:add|put|place|outputs?|new|contain) |创建|新建|生成|保存|写入|输出|存[放到])[^,，:：]{0,60}[:：]?[ `*]{0,4}$/i;
const MADE_BY_COMMAND =
  /(?:\s>{1,2}|\s-o|--out\S{0,12})[ =]?["']?\S*$|(?:\b(?:touch|tee|(?:cp|mv) \S+)|(?:\btest|\[) -[ef]|Test-Path) \S*$/;

/** Another owner, as in "`other-skill`'s" or "`other-skill` →", or a repository or a page elsewhere. */
const OTHER_OWNER =
  /(?:(?<!\b(?:this skill|the skill|it|that|there|here|let|what))['’]s|\bits|\w-\w+` →)\s{1,8}(?:`[^`]{1,60}` and )?`?$|git clone |\bgithub\.com\/[^\n]*$/i;
const OTHER_SKILL = /(?<!\b(?:this|the|a|each|every|your)) skill\b(?![.-]\w)|\bskills\/[\w-]+\//i;

const EXAMPLE =
  /\be\.g\.|\b(?:for (?:example|instance)|such as|examples?\W{0,3}:|like\b|TODO\b)|[❌✅✗]|例如|比如/i;
const UNSURE_BEFORE =
  /\b(?:an?|no|not|never|(?:if|whether)(?: there is)?(?: an?| the)?) [`*]{0,3}$|(?:如果|项目|仓库)[^，]{0,4}$/i;
const USERS_OWN =
  /\b(?:your|user['’]s|project|repo|repository)(?: (?!run|use|see|read)[a-z]+)?:? [`*]{0,3}$/i;
const UNSURE_AFTER =
  /^[^.。|]{0,30}(?:\b(?:if (?:it |they )?(?:exists?|present|available)|optional|(?:is|are|be) (?:auto-?)?(?:created|generated|written)|(?:in|from|at|of) (?:the|your|this) (?:[\w`*'’-]+ )?(?:project|repo|repository|workspace))\b|如果存在|若存在)/i;

/** Whether the text says to run or to read the file. */
export function isUsed({ lead, isAnchored }: Mention): boolean {
  const near = lead.slice(-100);
  return USES.test(isAnchored ? near.replace(/\S+$/, '') : near);
}

/** Whether the name starts a command, or an item of a list. */
export function startsLine({ lead }: Mention): boolean {
  return STARTS_LINE.test(lead);
}

/** Whether the file is made, removed or only looked for, and so need not be there. */
export function isMade(mention: Mention): boolean {
  const sentence = sentenceBefore(mention);
  return !isUsed(mention) && (MADE_IN_PROSE.test(sentence) || MADE_BY_COMMAND.test(sentence));
}

/** Whether the file belongs to another skill or to some repository. */
export function isAnothers(mention: Mention, text: string): boolean {
  const { index, rest, isAnchored } = mention;
  if (isAnchored) return false;
  const around = `${sentenceBefore(mention)} ${rest.slice(0, 40).split('. ', 1)[0]}`;
  return OTHER_OWNER.test(text.slice(Math.max(0, index - 200), index)) || OTHER_SKILL.test(around);
}

/** Whether the name is an example, an option's value, a file of the user's or one that may be absent. */
export function isDoubtful(mention: Mention): boolean {
  const sentence = sentenceBefore(mention);
  return (
    !FOR_THE_AGENT.test(mention.language) ||
    [EXAMPLE, UNSURE_BEFORE, USERS_OWN].some((words) => words.test(sentence)) ||
    (/\s--[\w-]+[ =]$/.test(sentence) && !isUsed(mention)) ||
    UNSURE_AFTER.test(mention.rest)
  );
}

function sentenceBefore({ lead }: Mention): string {
  return lead.split(/(?<!e\.g)\. |。|\|/).at(-1) ?? '';
}
