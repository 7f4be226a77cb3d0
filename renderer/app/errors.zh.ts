import type { ErrorCode } from '#shared/errors/catalog.ts';
import { CHINESE_STORAGE_ERRORS } from '#shared/errors/storage.zh.ts';
import { CHINESE_PLAYGROUND_ERRORS } from './playground-errors.zh.ts';
import { CHINESE_PROXY_ERRORS } from './proxy-errors.zh.ts';

export const CHINESE_ERRORS: Record<ErrorCode, string> = {
  invalid_request: '请求无效。{problems}',
  body_too_large: '请求内容超过了此接口的大小上限。',
  route_not_found: '没有 {method} {path} 这个接口。/openapi.json 列出了全部接口。',
  host_not_allowed:
    '本服务不接受主机名“{host}”。请改用它的 IP 地址，或请所有者在“共享”中填写此名称。',
  origin_not_allowed: '不接受来自 {origin} 页面的请求。请直接打开 Skilldesk 自己的地址。',
  busy: 'Skilldesk 正忙，请稍后再试。',
  deadline_exceeded: '操作超过 {seconds} 秒，已被中止。请减少一次处理的内容后重试。',
  internal_error: 'Skilldesk 内部出错，详情见日志。',

  credential_missing: '此接口需要请求头“Authorization: Bearer <凭据>”。',
  credential_invalid: '凭据无效或已过期。请检查是否输错，或向管理员索取新的凭据。',
  key_disabled: '此发布密钥或其账号已停用。请让管理员启用它，或新建一个。',
  key_expired: '此发布密钥已过期。请让管理员延长有效期，或新建一个。',
  key_required: '此接口需要发布密钥（sk_pub_…），管理员可在“发布密钥”中创建。',
  account_required: '发布密钥只能访问 /skills/registry/v1，此接口需要账号。',
  admin_required: '只有管理员可以执行此操作。',
  owner_required: '只有所有者可以在运行 Skilldesk 的电脑上执行此操作。',
  owner_not_shared:
    '所有者的凭据不能用于共享地址。请在运行 Skilldesk 的电脑上使用本机地址，或改用其他管理员账号。',
  account_disabled: '此账号已停用。请让管理员启用它。',
  sign_in_failed: '名称或密码不正确。管理员可以发给你一个重设密码的链接。',
  password_wrong: '当前密码不正确。',
  too_many_attempts: '尝试次数过多，请 {minutes} 分钟后再试。',
  link_invalid: '此链接已用过、已撤销或已过期。请向管理员索取新的链接。',
  sign_in_link_invalid: '此登录链接已用过或已过期。请运行“skilldesk owner-link”生成新的链接。',
  folder_not_served:
    '没有 Skilldesk 正在使用 {folder}。“skilldesk serve”启动时会显示链接；如果是其他数据文件夹，请指定 --data。',
  folder_served_by_other_version:
    '另一个版本的 Skilldesk 正在使用 {folder}。请用那个版本运行此命令。',

  key_not_found: '没有这个发布密钥，它可能已被删除。',
  submission_not_found: '此密钥下没有这个提交，它可能已被管理员删除。',
  item_not_found: '没有这个提交项，它可能已被删除。',
  skill_not_found: '没有这个技能，它可能已被删除。',
  version_not_found: '{name} 没有版本 {version}。',
  file_not_found: '这里没有文件“{path}”。',
  account_not_found: '没有这个账号。',
  invite_not_found: '没有这个邀请，它可能已被使用。',
  token_not_found: '没有这个令牌，它可能已被吊销。',
  workspace_not_found: '没有这个工作区，它可能已被删除。',
  webhook_not_found: '没有这个 Webhook，它可能已被删除。',
  job_not_found: '没有这个作业。已结束的作业保留 30 天。',
  device_code_not_found: '没有使用此验证码的登录请求。请核对验证码，或重新运行“skilldesk login”。',
  draft_not_found: '没有这个草稿，它可能已被保存或放弃。',
  blob_not_found: '没有 SHA-256 为 {sha256} 的内容。请先上传。',

  upload_too_slow: '{seconds} 秒内收到的内容不足 {size} KB，上传已中止。请检查网络连接后重试。',
  answers_unread: '发给此账号的较早的响应尚未被读取。请稍后重试。',
  upload_malformed: '请以 multipart/form-data 的 file 字段上传 zip，例如：curl -F file=@skills.zip',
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
  package_no_skill: 'zip 中没有 SKILL.md。每个技能都是一个含有该文件的文件夹。',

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
  name_taken: '已存在名为 {name} 的技能。请换一个名称，或覆盖该技能。',
  version_conflict: '{name} 现在是 v{actual}，而不是 v{expected}。请刷新后重新对比。',
  rename_impossible:
    'frontmatter 中有其他值是 name 的别名，无法单独改名。请让推送方改名后重新推送。',

  skill_trashed: '{name} 在回收站中。请先将它放回。',
  skill_not_trashed: '{name} 不在回收站中，不能永久删除。',
  trashed_name_taken: '已有另一个技能名为 {name}。请先把那个技能移入回收站，或导出这一个。',
  too_many_tags: '{name} 的标签将超过 {limit} 个的上限。请先移除一些。',
  export_too_large: '这些技能共 {size} MB，超过单个 zip {limit} MB 的上限。请分批导出。',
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

  account_name_taken: '已经有人叫 {name}。请换一个名称。',
  workspace_name_taken: '已经有名为 {name} 的工作区。请换一个名称。',
  owner_is_fixed: '所有者始终是启用的管理员，并且没有密码。',
  own_access_is_fixed: '不能停用、降级或删除自己的账号，请让其他管理员操作。',

  authorization_pending: '还没有人确认验证码，请稍后再查询。',
  slow_down: '查询过于频繁，之后请多等五秒。',
  access_denied: '登录请求已被拒绝。',
  expired_token: '验证码在确认之前已过期，请重新开始。',
  invalid_grant: '设备码无效，或已经用过。',
  unsupported_grant_type: '只支持设备码授权。',

  sharing_port_taken: '端口 {port} 已被其他程序占用。请换一个端口。',
  sharing_cannot_listen: '无法打开端口 {port}。{why}',
  sharing_interface_down: '网络接口 {name} 没有地址。请连接它，或选择其他接口。',
  sharing_plain_and_certified: '明文 http 和证书只能二选一。',
  https_required:
    '此注册中心已启用加密，不再接受明文 http。请打开 {url}，运行“设置 › 我的访问”中的命令。已发送到这里的密钥或令牌曾以明文经过网络，请更换。',
  proxy_required:
    '此注册中心只通过代理 {url} 提供服务。如果 {address} 就是该代理，需要由所有者把它加入可信代理。',
  sharing_certificate_unusable: '无法使用此证书和私钥。{why}',

  secret_unreadable: '无法读取已保存的机密，因为密钥文件与保存时的不同。请重新输入。',
  secret_needed: '地址已改变，需要重新输入签名密钥。留空表示不使用。',
  job_not_retryable: '只有失败、等待中或已取消的作业可以重新运行。',
  job_not_cancellable: '此作业已结束，或是 Skilldesk 自动重复的作业。',

  mcp_server_not_found: '没有这个 MCP 服务器，它可能已被删除。',
  mcp_call_not_found: '没有这次调用。只保留最近的调用和已命名的调用。',
  mcp_tool_not_found: '服务器没有名为 {name} 的工具。请重新连接以读取列表。',
  mcp_question_not_found: '服务器已不再等待这个回答。',
  mcp_name_taken: '已有名为 {name} 的 MCP 服务器，请换一个名称。',
  mcp_secrets_needed: '只有位置和地址都不变时，掩码才会保留原密钥。请重新填写或删除 {names}。',
  mcp_command_unconfirmed: '此命令尚未获准运行：{command}。请先确认。',
  mcp_command_changed: '命令与刚才显示的不同，请重新查看。',
  mcp_tools_changed: '你查看之后工具又有变化，请重新审核。',
  mcp_call_unconfirmed: '{name} 可能执行无法撤销的操作，需要确认后才能调用。',
  mcp_call_running: '这次调用仍在运行，请先取消。',
  mcp_sign_in_unknown: '这次登录已过期或已使用。请在 Skilldesk 中重新开始。',
  mcp_failed: '{cause} {fix}',
  mcp_config_not_utf8: '文件不是 UTF-8 文本。请另存为 UTF-8，或直接粘贴内容。',
  mcp_config_syntax:
    '文件第 {line} 行不是有效的 {format}。请检查是否缺少逗号、引号或括号，或有单个反斜杠。',
  mcp_config_typography:
    '第 {line} 行含有弯引号、全角标点或不换行空格，粘贴的文字中常见。请改为普通的半角字符。',
  mcp_config_repeated: '键“{key}”在第 {line} 行再次出现。请合并两者或删除其一。',
  mcp_config_empty:
    '文件中没有 MCP 服务器。服务器应写在“mcpServers”、“servers”或 [mcp_servers] 之下。',
  mcp_config_too_many: '文件中有 {count} 个服务器，超过 {limit} 个的上限。请分批导入。',
  mcp_call_masked: '此调用含有已遮蔽的密钥，会被原样当作星号发送。请在“工具”中重新填写参数。',
  install_token_required:
    '此接口需要安装令牌（sd_install_…）。运行“skilldesk login”或在技能的“使用”面板中即可获得。',
  skill_token_expired:
    '此地址已失效：其令牌有效期为一天，或已被撤销。请从技能的“使用”面板复制新命令并运行。',
  skill_token_only:
    '此令牌只能通过 /t/TOKEN/s/{name} 读取技能 {name}。如需其他内容，请在“我的访问”中生成安装令牌。',
  scope_missing: '此安装令牌没有“{scope}”权限。请新建一个带此权限的令牌。',
  skill_not_served: '此处不提供 {name}。可能是名称有误，或它已被取消发布或召回。',
  version_never_published: '{name} 的第 {version} 版从未发布，无需召回。',
  versions_withdrawn: '{name} 的所有版本都已被回滚或召回。请保存新版本，或在版本历史中选择一个。',
  recall_not_found: '这些文件未被召回，可能已有人撤销了召回。',
  version_recalled: '{name} 第 {version} 版的文件已被召回。请先撤销召回，或发布其他版本。',
  git_missing:
    '运行 Skilldesk 的电脑上没有 git，无法提供插件市场。请在该电脑上安装 git，或改用其他安装方式。',
  install_is_clone:
    '{path} 位于 git 克隆中，Skilldesk 不会替换或删除它。请用 git 更新，或先把它移走。',
  install_is_link_target:
    '{link} 通过链接指向 {path}，因此 Skilldesk 不会替换或删除它。请手动修改，或删除该链接。',
  install_leaves_project: '{path} 是指向项目之外的链接，不会通过它安装任何内容。',
  install_changed_meanwhile: '{path} 在查看之后发生了变化，因此未作任何改动。请重新查看。',
  install_read_only: '{path} 是只读的，因此未作任何改动。',
  install_displaces_local:
    '新版本在你自己的 {path} 所在位置也有文件，因此未作任何改动。请先移走或重命名你的文件，再重试。',
  install_path_refused: '{name} 的压缩包中含有技能不允许的 {path}。未安装任何内容。',
  install_digest_mismatch:
    '服务器发来的 {name} 与预期的摘要不符。锁定文件可能来自另一个服务器。未安装任何内容。',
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
  install_needs_consent: '{path} 被编辑过、是链接，或并非由 Skilldesk 安装。请先查看它的内容。',
  prompt_not_found: '没有这个提示词，它可能已被删除。',
  prompt_name_taken: '已有名为 {name} 的提示词，请换一个名称。',
  image_style_not_found: '没有这个图片风格，它可能已被删除。',
  image_style_name_taken: '已有名为 {name} 的图片风格，请换一个名称。',
  image_not_found: '此风格没有示例图片。',
  image_unsupported:
    '这不是 PNG、JPEG、GIF、WebP 或 AVIF 图片。请提供图片本身，而不是显示它的网页。',
  image_too_large: '图片超过 {limit} MB 的上限，请换一张小一些的。',
  image_unreachable: '无法获取图片。{why}请检查地址，或直接上传文件。',
  edit_conflict: '你打开 {name} 之后，有人修改了它。请重新读取后再保存。',
  library_item_not_found: '你的库中没有这一项。它可能已被删除或移走，或者你已离开所在的工作区。',
  library_name_taken: '该库中已有名为 {name} 的条目，请换一个名称。',
  library_full: '该库中此类条目已达 {limit} 个的上限，请先删除一个。',
  already_copied: '该库中已有它的副本 {name}，请打开或更新那一份。',
  copy_too_large:
    '{name} 超过了私有技能的长度上限（指令 {limit} 个字符，描述 {triggerLimit} 个字符）。请改为安装它。',
  copy_is_program: '{name} 是本机程序，而库中只能保存通过 HTTP 访问的服务器。请改用它的配置。',
  source_not_found: '它不是目录中现有条目的副本。',
  copy_recalled: '{name} 复制自一个已被召回的版本。请在“我的库”中更新它，或选择保留。',
  copy_update_invalid: '更新后的副本无法保存，问题出在 {field}。{problem}',
  source_update_changed: '查看之后，副本或来源又发生了变化。请重新比较。',
  author_required: '只有添加它的 {author} 才能把它移到其他库。',
  proposal_pending: '{name} 已经提议过它。请等待审核结果，或请对方撤回。',
  proposal_limit_reached:
    '你的提议已达到推送限额。请等待审核或一小时后再试，也可以请管理员在设置中提高限额。',

  ...CHINESE_STORAGE_ERRORS,
  ...CHINESE_PLAYGROUND_ERRORS,
  ...CHINESE_PROXY_ERRORS,
};
