import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('jobs', {
  title: ['Background jobs', '后台作业'],
  text: [
    'Work that goes on after a restart. What fails is tried again after ever longer waits. Finished jobs are kept for 30 days.',
    '重启后仍会继续的工作。失败后会间隔越来越久地重试。已结束的作业保留 30 天。',
  ],
  none: ['There are none.', '暂无记录。'],
  status: ['Status', '状态'],
  all: ['All', '全部'],
  'status.pending': ['Waiting', '等待中'],
  'status.running': ['Running', '运行中'],
  'status.retry_waiting': ['Will try again', '等待重试'],
  'status.succeeded': ['Done', '已完成'],
  'status.dead_letter': ['Gave up', '已放弃'],
  'status.cancelled': ['Cancelled', '已取消'],
  'type.files.sweep': ['Free unused files', '清理未使用的文件'],
  'type.mcp.refresh': ['Refresh MCP tools', '刷新 MCP 工具'],
  'type.webhook.deliver': ['Send a webhook', '发送 Webhook'],
  progress: ['Progress', '进度'],
  next: ['Next: {time}', '下次：{time}'],
  attempts: ['attempt {made} of {most}', '第 {made} 次尝试，最多 {most} 次'],
  runNow: ['Run now', '立即运行'],
  retry: ['Retry', '重试'],
  cancel: ['Cancel', '取消'],
  'type.library.recheck': ['Re-check the library', '重新检查技能库'],
  'type.computer.update': ['Update installs on this computer', '更新这台电脑上的安装'],
});
