import type { ERRORS } from '#shared/personal/errors.ts';

export const CHINESE_ERRORS: Record<keyof typeof ERRORS, string> = {
  prompt_not_found: '没有这个提示词，它可能已被删除。',
  prompt_name_taken: '已有名为 {name} 的提示词，请换一个名称。',
  image_style_not_found: '没有这个图片风格，它可能已被删除。',
  image_style_name_taken: '已有名为 {name} 的图片风格，请换一个名称。',
  image_not_found: '此风格没有示例图片。',
  image_unsupported:
    '这不是 PNG、JPEG、GIF、WebP 或 AVIF 图片。请提供图片本身，而不是显示它的网页。',
  image_too_large: '图片超过 {limit} MB 的上限，请换一张小一些的。',
  image_unreachable: '无法获取图片。{why}请检查地址，或直接上传文件。',
  library_name_taken: '那里已有名为 {name} 的条目，请换一个名称。',
  library_full: '那里的此类条目已达 {limit} 个的上限，请先删除一个。',
  already_copied: '那里已有它的副本 {name}，请打开或更新那一份。',
  copy_too_large:
    '{name} 超过了私有技能的长度上限（指令 {limit} 个字符，描述 {triggerLimit} 个字符）。请改为安装它。',
  copy_is_program:
    '{name} 是本机程序，而自己的服务器只能是通过 HTTP 访问的服务器。请改用它的配置。',
  source_not_found: '它不是目录中现有条目的副本。',
  copy_update_invalid: '更新后的副本无法保存，问题出在 {field}。{problem}',
  source_update_changed: '查看之后，副本或来源又发生了变化。请重新比较。',
  author_required: '只有添加它的 {author} 才能移动它。',
  proposal_pending: '{name} 已经提议过它。请等待审核结果，或请对方撤回。',
  proposal_limit_reached:
    '你的提议已达到推送限额。请等待审核或一小时后再试，也可以请管理员在设置中提高限额。',
};
