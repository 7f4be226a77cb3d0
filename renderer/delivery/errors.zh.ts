import type { ERRORS } from '#shared/delivery/errors.ts';

export const CHINESE_ERRORS: Record<keyof typeof ERRORS, string> = {
  scope_missing: '此安装令牌没有“{scope}”权限。请新建一个带此权限的令牌。',
  git_missing:
    '运行 Skilldesk 的电脑上没有 git，无法提供插件市场。请在该电脑上安装 git，或改用其他安装方式。',
  install_is_clone:
    '{path} 位于 git 克隆中，Skilldesk 不会替换或删除它。请用 git 更新，或先把它移走。',
  install_is_link_target:
    '{link} 通过链接指向 {path}，因此 Skilldesk 不会替换或删除它。请手动修改，或删除该链接。',
  install_is_of_plugin: '{path} 是插件 {name} 的一部分，随插件一起更新和移除。未作任何改动。',
  shared_file_uneditable: '无法安全地修改 {path}（{problem}），因此未作任何改动。请修正后重试。',
  install_is_link: '{path} 是你自己的链接，因此未作任何改动。请先把它移走。',
  install_leaves_project: '{path} 是指向项目之外的链接，不会通过它安装任何内容。',
  install_changed_meanwhile: '{path} 在查看之后发生了变化，因此未作任何改动。请重新查看。',
  install_read_only: '{path} 是只读的，因此未作任何改动。',
  install_displaces_local:
    '新版本在你自己的 {path} 所在位置也有文件，因此未作任何改动。请先移走或重命名你的文件，再重试。',
  install_path_refused: '{name} 的压缩包中含有技能不允许的 {path}。未安装任何内容。',
  install_digest_mismatch:
    '服务器发来的 {name} 与预期的摘要不符。锁定文件可能来自另一个服务器。未安装任何内容。',
  plugin_needs_consent:
    '对 {name} 的这次更改会带来钩子或程序，或会替换属于你的内容。请先预览，再以“seen”发送其指纹。',
  plugin_follows_lock:
    '{name} 在该位置由锁定文件管理。请用“skilldesk update”或“skilldesk remove”更改。',
  kept_lock_unusable:
    '无法将 {path} 作为锁文件读取，因此未恢复任何内容。请先修复它：其中可能有合并冲突。',
  kept_not_found: '没有这个保留的副本。',
  path_not_absolute: '{path} 不是完整路径。请从根目录写起，或以 ~ 表示主目录。',
  folder_not_found: '这台电脑上没有文件夹 {path}。',
  folder_is_home: '主目录中各智能体的文件夹始终会被查找。请添加项目，或存放技能的文件夹。',
  folder_too_large: '{path} 中的文件夹太多，无法全部查找。请选择更深一层的文件夹。',
  nothing_to_adopt: '所选内容中没有 SKILL.md。',
  adoption_expired: '这些文件是一个多小时前读取的。请重新读取。',
  adoption_invalid: '{name} 不是有效的技能，因此未收编任何内容。{problem}',
  adoption_same_name: '有两个不同的技能都要命名为 {name}。请选择其一，或为其中一个改名。',
  install_not_in_root: '{path} 不直接位于智能体的文件夹中，Skilldesk 不会改动它。',
  install_rename_blocked:
    '文件夹必须改名为 {name}，否则智能体可能会跳过该技能，但 {path} 已存在。请移除两个副本中的一个。',
  install_needs_consent: '{path} 被编辑过、是链接，或并非由 Skilldesk 安装。请先查看它的内容。',
};
