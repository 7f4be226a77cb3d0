/** The Chinese for the descriptions of this domain's fields in the API reference, by their English. */
export const CHINESE_DESCRIPTIONS = {
  'With {{variables}} to fill in': '可含待填写的 {{变量}}',
  'A path on this server, or empty': '此服务器上的路径，或为空',
  'The address that the image was fetched from, if any': '获取图片的来源地址（如果有）',
  'Only admins read it': '只有管理员能读取',
  'Fetched once, now, and kept. Empty removes the image.': '立即获取一次并保存。为空则移除图片。',
  'In place of an address: from POST /admin/v1/blobs': '用来代替地址：取自 POST /admin/v1/blobs',
  'Only the copies of this catalog entry': '只返回此目录条目的副本',
  'Empty for the personal library': '个人库为空',
  'What it was copied from, while that is in the catalog': '复制的来源，仅当来源仍在目录中时给出',
  'Since the copy was made or updated': '自副本创建或更新以来是否有变化',
  'And that update was skipped': '且该更新已被跳过',
  'The latest proposal to the catalog': '最近一次向目录提出的提议',
  'That line, as proposed': '提议中的那一行',
  'Of the version that it was made from. No agent gets it unless it is kept.':
    '针对它所源自的版本。除非选择保留，否则不会提供给任何智能体。',
  'Tells an agent when to use it': '告诉智能体何时使用它',
  'If not the catalog’s': '与目录中的名称不同时填写',
  'The files of a catalog skill, which a private one cannot hold':
    '目录技能中私有技能无法包含的文件',
  'Moves it. Only its author may. A server that leaves a workspace loses its credentials.':
    '移动它，仅作者可以。服务器移出工作区后会失去凭据。',
  'Offers a copy to agents again in spite of its `recall`':
    '尽管有 `recall`，仍把副本重新提供给智能体',
  'The copy now, as one document': '当前的副本，合为一份文档',
  'The copy once it is updated, with any conflicts marked': '更新后的副本，冲突处带有标记',
  'The same as `after`, field by field': '与 `after` 相同，逐字段给出',
  'The texts of a skill or a prompt in which both sides changed the same lines':
    '技能或提示词中，双方修改了相同行的文本',
  'A server’s setting that both sides changed is replaced, or it loses its credentials':
    '双方都修改过的服务器设置会被替换，或它会失去凭据',
  'Of the update that was shown': '所显示的更新的摘要',
  'Leaves the copy as it is, and marks this update as skipped':
    '保持副本不变，并把此更新标记为已跳过',
  'For each of the `conflicts`, the whole text without its markers':
    '为 `conflicts` 的每一项给出去掉标记后的完整文本',
  '`personal`, or a workspace’s id': '`personal`，或工作区的 ID',
};
