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
  'event.push': ['push', '推送'],
  'event.verdict': ['verdict', '审核结果'],
  'event.publish': ['publish', '发布'],
  'event.source': ['source', '来源'],
  'event.test': ['test', '测试'],
  progress: ['Progress', '进度'],
  next: ['Next: {time}', '下次：{time}'],
  attempts: ['attempt {made} of {most}', '第 {made} 次尝试，最多 {most} 次'],
  runNow: ['Run now', '立即运行'],
  retry: ['Retry', '重试'],
  cancel: ['Cancel', '取消'],
});
