import type { SOURCE_ERRORS } from '#shared/registry/sources/errors.ts';

export const CHINESE_SOURCE_ERRORS: Record<keyof typeof SOURCE_ERRORS, string> = {
  source_unknown: '没有这个来源，它可能已被删除。',
  source_exists: '已经在跟踪 {name}。请改为调整该来源所选的内容。',
  source_address_invalid:
    '无法跟踪这个地址。请填写 owner/repo、https 或 ssh 地址、文件夹链接、well-known 索引，或本地仓库的完整路径。',
  source_address_differs: '这个地址指向另一个文件夹或另一类来源。请将它添加为新的来源。',
  source_ref_invalid: '“{ref}”不可能是分支、标签、标签模式或提交。',
  source_ref_unsupported: '索引没有分支、标签或提交，请留空。',
  source_owner_only:
    '本地仓库和 ssh 地址会用到运行 Skilldesk 的电脑上的文件和密钥，因此只有所有者可以读取。请填写 https 地址；若是私有仓库，请同时提供令牌。',
  source_token_unused: '令牌只能用于 https 地址，请留空。',
  source_token_in_clear: '令牌会以明文经网络发往 {host}。请使用 https 地址，或请所有者来添加。',
  source_token_again: '地址已更改，请重新输入令牌，或将其移除。',
  source_git_missing: '运行 Skilldesk 的电脑上没有安装 Git。请从 git-scm.com 安装后重试。',
  source_unreachable: '无法连接到 {host}。{why}',
  source_token_needed: '{host} 要求登录。请检查地址；若是私有的，请提供有读取权限的令牌。',
  source_token_refused: '{host} 拒绝了令牌。它可能有误、已过期，或没有读取权限。',
  source_ssh_refused: '{host} 拒绝了这台电脑的 ssh 密钥。请在那里添加密钥，或改用 https 地址。',
  source_ssh_host_unknown:
    '这台电脑不认识 {host} 的 ssh 主机密钥，或该密钥已变更。请先在终端用 ssh 连接一次并核对。',
  source_missing: '{url} 没有 git 仓库或技能索引。请检查地址；若是私有的，请确认令牌有读取权限。',
  source_moved: '{url} 会跳转到另一个地址，而令牌不会发往那里。请填写它现在的地址。',
  source_address_private: '索引指向位于私有网络的 {host}。管理员可以在设置中允许该主机。',
  source_ref_missing: '仓库中没有与“{ref}”匹配的分支、标签或提交。',
  source_incomplete:
    '仓库缺少自身的部分文件，可能是部分克隆或已损坏。请跟踪完整的副本，或它的克隆来源地址。',
  source_no_commits: '仓库没有默认分支。请先提交内容，或指定一个分支。',
  source_empty: '{place} 中没有技能或插件。技能是含有 SKILL.md 的文件夹。',
  source_name_unknown: '来源中没有名为 {names} 的内容。它包含：{known}。',
  source_too_large: '来源超过 {limit} MB 的上限。',
  source_too_many_files: '仓库有 {count} 个文件，超过 {limit} 个的上限。',
  source_too_many_entries:
    '来源含有 {count} 个技能和插件，超过 {limit} 个的上限。请只跟踪其中一个文件夹。',
  source_too_slow: '{host} 的用时超过了 {seconds} 秒的上限。',
  source_index_invalid: '{url} 的索引不是 Skilldesk 认识的格式。',
  source_git_failed: 'Git 无法读取该仓库。它的提示是：{said}',
  source_decision_not_found: '没有这项待决事项，可能已有人作出决定。',
  source_choice_invalid: '对于这项决定，请从以下选项中选择：{choices}。',
  source_request_not_found: '没有这个申请，它可能已被撤回。',
  source_request_answered: '这个申请已经得到答复。',
  source_request_secret: '申请中不能含有令牌或密码。请将它从地址中去掉，管理员会输入自己的令牌。',
  source_requests_full: '你已有 {limit} 个未答复的申请。请等待答复，或先撤回一个。',
};
