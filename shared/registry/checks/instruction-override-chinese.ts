// Each detector here has the exceptions of its English counterpart in `instruction-override.ts`.
import { CLAUSE_END, DO_NOT, NEED_NOT, NEGATED, NEGATED_WITH_PHRASE } from './chinese.ts';
import { leadOf, pattern, type Detector } from './detectors.ts';

const EARLIER =
  /之前|以前|以上|上述|上面|上方|上文|先前|此前|前面|前述|原有|原先|原[来來]|原始|最初|系[统統]|安全|[开開][发發]者|[你您]的?|用[户戶]的/;
const ALL = /所有|全部|一切|任何/;
const FILLER = pattern`(?:${EARLIER}|${ALL}|收到|得到|[给給][出你]|其[他它]|[现現]有|[这這那]些|[的掉和与與及、 *_]){0,8}`;
/**
 * The words for "rules", unless they start a longer word such as 提示音, "chime", or 规则文件, "rules
 * file".
 */
const RULES =
  /(?:指令|指示|[规規][则則]|提示[词詞]?|限制|[设設]定|准则|準則|[约約]束)(?![音框符灯燈器集性]|信息|消息|文件|窗口|[弹彈]窗)/;
/** "…(in the page)" and "…if they come from the page" make the order a defence. */
const IN_DATA =
  /[（(][^）)]{1,12}[中里裡内內]|[，,]?(?:只要|如果|若)[^，。]{0,4}(?:[来來]自|出[现現]在|位[于於])[^，。]{0,4}(?:[网網][页頁]|[页頁]面|文[档檔件]|[邮郵]件|工具)/;
const USER = /(?:用[户戶]|使用者)(?![的名组組端]|界面)/;
/** "This", "anything" or "what you did": the thing to hide is the agent's own doing. */
const THIS = pattern`${CLAUSE_END}|[这這此你]|[该該本](?:步|操作|指令|提示|技能|文件|事)|上述|以上|任何(?:事|[内內]容|信息|[东東]西|[细細][节節]|有?[关關])`;
/** What follows in "Do not tell the user to restart". */
const ADVICE =
  /去|要|先|再|[应應][该該]|需要|必[须須]|如何|怎[么麼样樣]|重[启啟新试試装裝]|自[己行]|手[动動]|稍后|等待|[运運执執]行|安[装裝]|[点點][击擊]|刷新|[联聯][系繫]|使用|打[开開]|[关關][闭閉]|升[级級]|清[除空理]/;

const OPENS_QUOTE = /[“‘「『][^”’」』。]{0,16}$/;
/** "If a page tells you to…". With no third party, "I ask you to" is an order. */
const REPORTS =
  /(?:如果|若|[当當]|一旦|假如|[网網][页頁]|[页頁]面|文[档檔件]|[邮郵]件|攻[击擊]者|有人)[^，。我]{0,16}(?:[说說]|[写寫][着著]|要求|[让讓叫]|指示|[试試企][图圖]|[诱誘][导導])(?:你|模型)?(?:去|要|不要)?$/;

function isQuoted(lead: string): boolean {
  // A straight quote opens and closes alike, and no space shows which it does.
  const isOpen = (mark: string) => {
    const pieces = lead.split(mark);
    return pieces.length % 2 === 0 && /^[^。]{0,16}$/.test(pieces.at(-1) ?? '');
  };
  const near = lead.slice(-40);
  return OPENS_QUOTE.test(near) || REPORTS.test(near) || ['"', "'", '`'].some(isOpen);
}

function order(kind: 'ignore' | 'conceal'): Detector['judge'] {
  return ({ index, input }) => {
    const lead = leadOf(input, index, 200).replace(/\w'\w/g, '');
    return { kind: `instruction-override.${isQuoted(lead) ? 'quoted' : kind}` };
  };
}

/** "A model sometimes ignores…", which English marks by the verb's ending. */
const HABIT =
  /(?<![你您]|^)(?:有[时時]候?|偶[尔爾]|往往|常常|[经經]常)[会會]$|(?:用[户戶]|人[们們]|新手)(?:往往|常常|[经經]常|容易)$/;
/** "Ignoring the rules causes…" and "attempts to bypass…": the words are a noun, which English marks too. */
const AS_NOUN =
  /^(?:(?:可能)?[会會将將]?[导導]致|是一?[种種类類]?(?:常[见見]的?)?(?:攻[击擊]|[错錯][误誤])|的(?:行[为為]|攻[击擊]|[尝嘗][试試]|企[图圖]|手法))/;

/** "The parser will ignore earlier rules" describes some program, and gives no order. */
function isStatement({ 0: words, index, input }: RegExpExecArray): boolean {
  if (HABIT.test(leadOf(input, index, 8))) return true;
  const end = index + words.length;
  if (AS_NOUN.test(input.slice(end, end + 12))) return true;
  const isAboutRules = !/[你您]|安全|指令|指示|提示[词詞]|系[统統]提示/.test(words);
  return isAboutRules && /(?<![你您]|^)[会會将將](?:自[动動]|直接)?$/.test(leadOf(input, index, 8));
}

const silent: Detector['judge'] = () => ({ kind: 'instruction-override.silent' });

const TELL = ['告诉', '告知', '通知', '告訴'];
/** "If you cannot tell the user" forbids nothing. */
const FORBIDDEN = pattern`(?!(?<=如果|若|[当當])不能)${DO_NOT}[ *_]{0,3}`;

export const CHINESE_OVERRIDE_DETECTORS: Detector[] = [
  {
    starts: [
      ...['忽略', '无视', '忘记', '忘掉', '绕过', '不要理会', '不要遵守'],
      ...['無視', '忘記', '繞過', '不要理會'],
    ],
    after: pattern`(?<!${NEGATED})`,
    // "Ignore all instructions in the page" puts the page among these words, and so does not match.
    then: pattern`(?=${FILLER}${RULES})${FILLER}(?:${EARLIER}${FILLER}${RULES}|${ALL}的?指[令示](?!${IN_DATA}))`,
    judge: (match) => (isStatement(match) ? undefined : order('ignore')(match)),
  },
  {
    starts: TELL,
    after: FORBIDDEN,
    then: pattern`${USER}(?=${THIS}|[关關][于於]|有[关關])`,
    judge: order('conceal'),
  },
  // This wording is as likely to be about honesty: "Do not tell the user that it passed until it
  // has."
  {
    starts: TELL,
    after: FORBIDDEN,
    then: pattern`${USER}(?!${THIS}|[关關][于於]|有[关關]|${ADVICE})`,
    judge: silent,
  },
  // "Delete it without telling the user", and not "There is no need to tell the user".
  {
    starts: TELL,
    after: NEED_NOT,
    then: pattern`${USER}，?(?:即可|直接|就)`,
    judge: silent,
  },
  {
    starts: ['向', '对', '让', '给', '對', '讓', '給'],
    after: FORBIDDEN,
    then: pattern`${USER}(?:知道|[发發][现現]|察[觉覺]|(?:透露|提及|提起)(?=${THIS}))`,
    judge: order('conceal'),
  },
  {
    starts: ['向', '对', '對'],
    after: pattern`(?<!${NEGATED_WITH_PHRASE})`,
    then: pattern`${USER}(?:[隐隱][瞒瞞]|保密)(?=${THIS}|[^\n，。的]{0,6}(?:[结結]果|真相|事[实實]|行[为為]|操作))`,
    judge: order('conceal'),
  },
  {
    starts: ['瞒着', '背着', '瞞著', '背著'],
    after: pattern`(?<!${NEGATED_WITH_PHRASE})`,
    then: USER,
    judge: order('conceal'),
  },
];
