import { fillTemplate, type TemplateValues } from '#shared/platform/template.ts';
import type { DamageWords } from './damage.ts';

export const CHINESE_DAMAGE: DamageWords = {
  part_unreadable: '数据库的一部分无法读取：{cause}。',
  page_damaged: 'SQLite 报告：{cause}。',
  rows_missing: '{table} 中有 {count} 行引用了 {parent} 中已不存在的行。',
  blob_missing: '文件 {id} 已丢失。',
  blob_changed: '文件 {id} 与其哈希不符。',
  blob_unreadable: '文件 {id} 无法读取。',
  manifest_changed: '文件清单 {id} 与其摘要不符。',
  version_missing: '技能 {name} 缺少一个版本。',

  blobUsers: '它是：{users}。',
  manifestUsers: '它属于：{users}。',
  version: '{name} v{version}',
  item: '提交项 {name}',
  draft: '草稿 {name}',
  within: '{user} 中的 {path}',
  more: '另有 {count} 处',
  comma: '、',
};

/** For the details of a refused backup, whose `problem` is an English sentence. */
export function damageInChinese(details: TemplateValues = {}): TemplateValues {
  const templates: Partial<Record<string, string>> = CHINESE_DAMAGE;
  const template = templates[String(details.damage)];
  return template ? { problem: fillTemplate(template, details) } : {};
}
