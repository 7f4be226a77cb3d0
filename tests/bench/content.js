// Seeded files that compress and scan like those of real skills.
import { createCipheriv, hash } from 'node:crypto';
import { skillMd } from '#tests/helpers/skills.js';

const COMMON_WORDS = `the to and of a in for is with that use when it on as this be or from not each
  file user run if by are an should before after your can will all step check output data agent
  skill test code error value name list key token request response create read write change review
  example project command result format report task build config server path script first never
  always secret password table section input model context workflow template document`.split(/\s+/);
const SYLLABLES = `con ter ing pro ver al ment de re tion ex im port ly ser ca ble sta pre di
  na lo ti um gra per sys mo fi ren ac ble su ty`.split(/\s+/);
const CHINESE = '检查每个文件并在提交之前运行测试然后把结果写入报告';

const CHINESE_WORDS = `文件 用户 检查 运行 测试 数据 生成 报告 代码 提交 步骤 输出 配置 项目 模板
  错误 结果 分析 文档 接口 部署 日志 权限 表格 翻译 会议 周报 合同 发票 简历`.split(/\s+/);

/** Of every ten files, in turn. */
const KINDS = [...Array(6).fill('md'), 'py', 'js', 'json', 'png'];

/** One skill of `count` files and about `bytes` in all, as `{path: Buffer}`. */
export function generateSkill(name, seed, { count, bytes }) {
  const noise = noiseFrom(seed);
  const random = randomFrom(noise(4).readInt32LE() || 1);
  const lines = lineWriters(random);
  // Most files are small and a few are large.
  const weights = Array.from({ length: count }, () => 0.05 + random() ** 3);
  const bytesPerWeight = bytes / weights.reduce((total, weight) => total + weight);

  const files = weights.map((weight, index) => {
    const size = Math.round(weight * bytesPerWeight);
    if (index === 0) return ['SKILL.md', skillMd(name, { body: fill(size, lines.md) })];
    const kind = KINDS[(index + 3) % KINDS.length];
    const folder = { md: 'references', png: 'assets', json: 'assets' }[kind] ?? 'scripts';
    const path = `${folder}/part-${Math.floor(index / 50)}/file-${index}.${kind}`;
    return [path, kind === 'png' ? noise(size) : fill(size, lines[kind])];
  });
  return Object.fromEntries(files.map(([path, content]) => [path, Buffer.from(content)]));
}

/** Seeded pieces of text. */
export function writerFrom(seed) {
  const random = randomFrom(noiseFrom(seed)(4).readInt32LE() || 1);
  const { md, word, words, pick } = lineWriters(random);
  const clause = () => `${Array.from({ length: 5 }, () => pick(CHINESE_WORDS)).join('')}，`;
  const chinese = (length) => Array.from({ length: length / 10 }, clause).join('');
  return { random, pick, word, words, chinese, markdown: (bytes) => fill(bytes, md) };
}

/** Returns a function that gives the seed's next so many incompressible bytes. */
export function noiseFrom(seed) {
  const cipher = createCipheriv('aes-256-ctr', hash('sha256', seed, 'buffer'), Buffer.alloc(16));
  return (size) => cipher.update(Buffer.alloc(size));
}

/** Xorshift, from 0 up to 1. */
function randomFrom(state) {
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

function lineWriters(random) {
  const pick = (list) => list[Math.floor(random() ** 2 * list.length)];
  const several = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const rareWords = Array.from({ length: 2000 }, () => several(4, () => pick(SYLLABLES)).join(''));
  const word = () => pick(random() < 0.7 ? COMMON_WORDS : rareWords);
  const words = (most) => several(most, word).join(' ');
  const url = () => `https://${pick(SYLLABLES)}.example.com/${word()}/${word()}`;
  const oneOf = (...forms) => {
    return () => pick(forms)();
  };
  return {
    pick,
    word,
    words,
    md: oneOf(
      () => `${words(40)}. ${words(20)}.\n`,
      () => `- **${words(2)}**: ${words(14)} \`${word()}\``,
      () => `| ${words(2)} | ${words(6)} | ${words(3)} |`,
      () => `\n## ${words(4)}\n`,
      () => `See [${words(3)}](${url()}) — ${words(10)}.`,
      () => `\`\`\`sh\ncurl -s ${url()} -H "Authorization: Bearer $API_TOKEN"\n\`\`\``,
      () => (random() < 0.1 ? CHINESE.slice(random() * 20) : `> ${words(16)}`),
    ),
    py: oneOf(
      () => `    ${word()}_${word()} = ${word()}.${word()}(${word()}, key=${word()}_${word()})`,
      () => `    if ${word()} not in ${word()}:\n        raise ValueError("${words(6)}")`,
      () => `\ndef ${word()}_${word()}(${word()}):\n    """${words(10)}."""`,
      () => `    ${word()} = requests.get("${url()}", token=os.environ["API_TOKEN"])`,
    ),
    js: oneOf(
      () => `  const ${word()} = await ${word()}.${word()}({ ${word()}: '${words(3)}' });`,
      () => `  // ${words(12)}`,
      () => `}\n\nexport function ${word()}(${word()}, ${word()}) {`,
      () => `  await fetch('${url()}', { apiKey: process.env.API_KEY });`,
    ),
    json: oneOf(
      () => `{"${word()}": "${words(8)}", "${word()}": ${Math.floor(random() * 1e6)}}`,
      () => `{"key": "${word()}-${word()}", "href": "${url()}"}`,
    ),
  };
}

function fill(size, nextLine) {
  let text = '';
  while (text.length < size) text += `${nextLine()}\n`;
  return text;
}
