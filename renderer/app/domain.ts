import { Settings } from '@lucide/vue';
import type { Domain } from '#renderer/platform/domain-types.ts';
import { chineseDetails } from '#renderer/platform/extension-points.ts';
import { FirstRun } from '#renderer/registry/extension-points.ts';
import { damageInChinese } from '#shared/app/backups/damage.zh.ts';
import type { names, routes } from '#shared/app/contract.ts';
import type { routes as earlier } from '#shared/trials/contract.ts';
import { CHINESE_ERRORS } from './errors.zh.ts';
import FirstRunChoices from './first-run/FirstRun.vue';

export const app: Domain<typeof names, Exclude<keyof typeof routes, keyof typeof earlier>> = {
  places: [
    {
      name: 'settings',
      label: ['Settings', '设置'],
      icon: Settings,
      path: '/settings',
      order: 100,
      openTo: 'members',
    },
  ],
  views: [
    { path: '/audit', redirect: '/settings/audit' },
    {
      name: 'settings',
      path: '/settings/:section?',
      component: () => import('./settings/SettingsView.vue'),
      props: true,
      meta: { place: 'settings', openTo: 'members' },
    },
    {
      name: 'api',
      path: '/api',
      component: () => import('./reference/ReferenceView.vue'),
      meta: { openTo: 'anyone' },
    },
  ],
  settings: [
    {
      name: 'general',
      label: ['General', '通用'],
      order: 10,
      openTo: 'members',
      load: () => import('./settings/GeneralSettings.vue'),
    },
    {
      name: 'backups',
      label: ['Backups', '备份'],
      order: 40,
      openTo: 'owner',
      load: () => import('./backups/BackupSettings.vue'),
    },
    {
      name: 'audit',
      label: ['Audit log', '审计日志'],
      order: 90,
      fillsPane: true,
      load: () => import('./audit/AuditView.vue'),
    },
  ],
  queries: {},
  extensions: [FirstRun.add(FirstRunChoices), chineseDetails.add(damageInChinese)],
  errors: CHINESE_ERRORS,
  jobTypes: {
    'backup.create': ['Make a backup', '创建备份'],
  },
  routeGroups: {
    audit: ['Audit log', '审计日志'],
    jobs: ['Jobs', '作业'],
    backups: ['Backups', '备份'],
    system: ['System', '系统'],
  },
};
