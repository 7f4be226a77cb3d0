import type { ERRORS } from '#shared/registry/errors.ts';

export const CHINESE_ERRORS: Record<keyof typeof ERRORS, string> = {
  submission_not_found: '此密钥下没有这个提交，它可能已被管理员删除。',
  item_not_found: '没有这个提交项，它可能已被删除。',
  skill_not_found: '没有这个技能，它可能已被删除。',
  version_not_found: '{name} 没有版本 {version}。',
  draft_not_found: '没有这个草稿，它可能已被保存或放弃。',
  upload_field_too_large: '字段“{field}”超过 {limit} KB 的上限，请缩短。',
  upload_meta_invalid: '字段“meta”必须是 JSON 对象（如 repo、branch、commit），请检查引号。',
  upload_meta_too_deep: '字段“meta”的嵌套超过 {limit} 层的上限，请改为扁平结构。',
  package_too_large: 'zip 超过 {limit} MB 的上限。请只打包技能文件夹。',
  package_too_many_entries:
    'zip 有 {count} 个条目，超过 {limit} 个的上限。请只打包技能文件夹，不要包含 .git 或 node_modules。',
  package_unpacks_too_large: 'zip 解压后为 {size} MB，超过 {limit} MB 的上限。请分批推送。',
  package_too_many_skills: 'zip 含有 {count} 个技能，超过 {limit} 个的上限。请分批推送。',
  package_unreadable: '文件不是 zip，或者不完整。请重新打包后完整推送。',
  package_encrypted: '“{path}”已加密。打包时请不要设置密码。',
  package_compression_unsupported:
    '“{path}”使用了压缩方法 {method}。请像“zip -r”那样使用 Deflate。',
  package_entry_corrupt: '“{path}”已损坏，无法解压。请重新打包。',
  package_size_mismatch: '“{path}”解压后与 zip 声明的 {size} 字节不符，zip 已损坏。请重新打包。',
  package_crc_mismatch: '“{path}”未通过 CRC 校验，zip 已损坏。请重新打包。',
  package_path_escapes: '路径“{path}”超出了技能包。请在文件夹内打包，不要使用“..”或绝对路径。',
  package_path_duplicate: '“{path}”在 zip 中出现了两次。请删除 zip 后重新打包。',
  package_no_skill:
    'zip 中没有 SKILL.md。每个技能都是一个含有该文件的文件夹。要提交不含技能的插件，或把规则做成插件，请在推送时加上 --plugins 或 ?plugins=1。',
  push_limit_reached:
    '此密钥每小时最多推送 {limit} 次，本次需要 {needed} 次。请 {minutes} 分钟后再试，或让管理员在设置或密钥中调高上限。',
  pending_limit_reached:
    '此密钥最多有 {limit} 个待审核项，本次需要 {needed} 个。请减少一次推送的技能数并等待审核，或让管理员在设置或密钥中调高上限。',
  attempt_limit_reached:
    '此密钥本小时的 {limit} 次试运行或上传机会已用完。请 {minutes} 分钟后再试。',
  item_not_pending: '此提交项已不在待审核状态。请刷新查看。',
  comment_not_found: '没有这条评论，它可能已被删除。',
  acceptance_not_found: '没有这条已接受的检查结果，它可能已被撤销。',
  comment_line_missing: '{path} 只有 {lines} 行，无法评论第 {line} 行。',
  comment_limit_reached: '每个提交项最多 {limit} 条评论，其余内容请写在原因中。',
  nothing_to_merge: '{name} 自此提交项所依据的版本以来没有变化，或者没有这样的版本，因此无需合并。',
  merge_resolution_invalid: '{path} 没有可以这样解决的冲突。请重新合并以查看冲突。',
  merge_unresolved: '{path} 中的冲突尚未解决。',
  merge_invalid: '合并后的技能无效。{problem}',
  merge_changed: '合并的结果与刚才显示的不同。请刷新后重新查看。',
  target_changed: '{name} 的目标已不是刚才显示的版本。请刷新后重新对比。',
  release_changed: '在这次对比之后，{name} 被发布、回滚或召回过。请刷新后重新查看。',
  review_needed:
    '{name} 带来了新的警告、会撤销或带回某项改动、此前被拒绝过，或来自已停用或已删除的提交者，必须单独批准。',
  item_still_pending: '待审核的提交项不能删除，请先批准或拒绝。',
  nothing_to_withdraw: '此提交中没有待审核的内容，无需撤回。',
  kind_mismatch: '技能和插件不能互相替换，因此它不能成为 {name} 的新版本。',
  name_taken: '已存在名为 {name} 的技能。请换一个名称，或覆盖该技能。',
  version_conflict: '{name} 现在是 v{actual}，而不是 v{expected}。请刷新后重新对比。',
  rename_impossible:
    'frontmatter 中有其他值是 name 的别名，无法单独改名。请让推送方改名后重新推送。',
  skill_trashed: '{name} 在回收站中。请先将它放回。',
  skill_not_trashed: '{name} 不在回收站中，不能永久删除。',
  trashed_name_taken: '已有另一个技能名为 {name}。请先把那个技能移入回收站，或导出这一个。',
  too_many_tags: '{name} 的标签将超过 {limit} 个的上限。请先移除一些。',
  version_unchanged: '文件与 v{version} 完全相同，因此没有生成新版本。',
  blob_too_large: '文件超过了整个技能 {limit} MB 的上限。',
  draft_not_yours: '这是 {author} 的草稿，只有本人可以修改、保存或放弃。',
  draft_conflict:
    '此草稿已在别处被修改（现为第 {actual} 次修订，而不是第 {expected} 次）。请重新读取。',
  draft_base_withdrawn:
    '这些编辑基于 {name} v{expected}，而该版本已被回滚或召回。请先与 v{actual} 合并，再保存。',
  draft_displaced: '这些编辑基于 v{expected}，而 {name} 之后有了 v{actual}。请先合并，再保存。',
  draft_files_invalid: '草稿不能包含这些文件。{problem}',
  draft_has_errors: '草稿还不能保存为版本。{problem}',
  skill_not_served: '此处不提供 {name}。可能是名称有误，或它已被取消发布或召回。',
  version_never_published: '{name} 的第 {version} 版从未发布，无需召回。',
  versions_withdrawn: '{name} 的所有版本都已被回滚或召回。请保存新版本，或在版本历史中选择一个。',
  recall_not_found: '这些文件未被召回，可能已有人撤销了召回。',
  version_recalled: '{name} 第 {version} 版的文件已被召回。请先撤销召回，或发布其他版本。',
};
