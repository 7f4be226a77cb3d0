import type { Summaries } from '#renderer/platform/domain-types.ts';
import type { routes } from '#shared/trials/contract.ts';

export const CHINESE_SUMMARIES: Summaries<typeof routes> = {
  models: {
    list: '列出模型配置',
    create: '添加模型配置。只有设置了 `forMembers`，成员才能使用。',
    get: '读取模型配置',
    update: '修改模型配置。更换服务商或地址时需要重新提供密钥。',
    remove: '删除模型配置',
    test: '发送一个小请求或生成一张图片，并说明哪里出错',
    testUnsaved: '在保存前测试配置',
    listUsage: '列出每位成员的额度及每日用量',
    setAllowance: '为某位成员单独设置每日额度',
    ownUsage: '读取你的额度及每日用量',
    listUsable: '列出你可以使用的模型',
    settings: '读取你对模型和参数的选择，以及最终生效的值',
    changeSetting: '为某个用途选择模型或参数',
  },
  conversations: {
    list: '列出或搜索你的对话',
    create: '开始对话',
    get: '读取对话及其当前分支的回合',
    update: '修改对话使用的内容、切换分支、重命名或归档',
    updatePersona: '改用对话角色的最新版本，除非它已固定',
    remove: '删除对话及其所有分支',
    export: '将当前分支下载为 Markdown',
  },
  turns: {
    send: '发送消息。回复以 `delta` 的形式出现在事件流中。',
    discardDraft: '删除当前分支中未发送的回合（如果有）',
    regenerate: '重新回答分支的最后一个回合：重试、重新生成或发送草稿',
    stop: '停止其回复，并保留已写出的内容',
    activate: '选择从最后一条回复的哪个版本继续',
    snapshot: '读取模型为某条回复收到的内容',
    image: '下载回复的图片',
    call: '读取工具调用，以及模型得知的结果',
    consent: '允许或拒绝一次不可撤销的调用',
    answer: '回答服务器在调用期间的询问',
  },
  variables: {
    list: '列出你的变量',
    set: '在某个作用域中为 {{key}} 赋值',
    remove: '删除变量',
  },
  personas: {
    list: '列出你的角色',
    create: '添加角色：带版本的系统提示词',
    get: '读取角色的某个版本，默认是最新版本',
    update: '重命名角色，或为其添加新版本',
    remove: '删除角色。正在使用它的对话会保留它。',
  },
  cards: {
    list: '列出你的用户卡',
    create: '添加用户卡，用来告诉模型是谁在提问',
    update: '修改用户卡。对话会保留各自的副本。',
    remove: '删除用户卡',
  },
  triggers: {
    get: '读取候选技能的触发用例及其结果',
    save: '设置应当和不应加载此名称技能的消息',
    run: '以作业的形式对候选技能运行用例',
  },
};
