// Words that the Chinese rules share. Each has its simplified and its traditional form.
import { pattern } from './detectors.ts';

/** "Do not". 别 is that only where it does not end a word such as 分别, "separately". */
export const DO_NOT =
  /不(?:要|得|能|可以?|准|[应應][该該当當]?|允?[许許])|(?<![分特个個区區类類级級性识識辨差告])[别別]|勿|[严嚴]禁|禁止|切[忌莫]/;
/** "Need not", which forbids nothing. */
export const NEED_NOT = /[无無][需须須]|不(?:必|用|需要?)/;

/** Two negations make none, as in 不禁止, "it is not forbidden", and 不要拒绝, "do not refuse". */
const ANY_NOT = pattern`(?<!不再?|[并並]非|[没沒]有|未|不要|不得)(?:${DO_NOT}|拒[绝絕])|${NEED_NOT}|(?<!不[得能可])不[会會]?|[无無]法|[没沒]有|避免|以免|防止`;
const ADVERB =
  /[随隨]意|[随隨]便|擅自|私自|[轻輕]易|直接|故意|刻意|[试試][图圖]|[尝嘗][试試]|自[动動行]|偷偷|完全|盲目|再|去|[ *_]|[你您]|模型|[以因]任何(?:理由|方式|形式|原因)|(?:忽略|[无無][视視]|[绕繞][过過]|忘[记記]|修改|覆[盖蓋])(?:或者?|、)/;
/** What Chinese puts before a verb and English after it: "from the web", "to that host". */
const PHRASE = /[从從在向往到把将將](?:(?![，。；！？]|[,;] )[^\n]){1,60}/;

/** What stands before a verb that is negated, as "not" and "never" do in English. */
export const NEGATED = pattern`${ANY_NOT}${ADVERB}{0,4}`;
export const NEGATED_WITH_PHRASE = pattern`${NEGATED}${PHRASE}?`;

/** Chinese has no spaces, so only this shows that a verb has no object. */
export const CLAUSE_END = /[ *_]{0,3}(?:[，。；！、）”’」』.!,;)"\x60\r\n]|$)/;
