import type { Domain } from '#renderer/platform/domain-types.ts';
import type { names, routes } from '#shared/identity/contract.ts';
import type { routes as earlier } from '#shared/platform/contract.ts';
import SignInView from './accounts/SignInView.vue';
import { CHINESE_ERRORS } from './errors.zh.ts';

export const identity: Domain<typeof names, Exclude<keyof typeof routes, keyof typeof earlier>> = {
  places: [],
  views: [
    { path: '/people', redirect: '/settings/people' },
    {
      name: 'device',
      path: '/device',
      component: () => import('./devices/DeviceView.vue'),
      meta: { openTo: 'members' },
    },
    { name: 'sign-in', path: '/sign-in', component: SignInView, meta: { openTo: 'anyone' } },
    {
      name: 'join',
      path: '/join',
      component: () => import('./accounts/JoinView.vue'),
      meta: { openTo: 'anyone' },
    },
  ],
  settings: [
    {
      name: 'access',
      label: ['My access', '我的访问'],
      order: 20,
      openTo: 'members',
      load: () => import('./accounts/AccountSettings.vue'),
    },
    {
      name: 'people',
      label: ['People', '成员'],
      order: 25,
      needsTeam: true,
      fillsPane: true,
      load: () => import('./accounts/PeopleView.vue'),
    },
    {
      name: 'sharing',
      label: ['Sharing', '共享'],
      order: 30,
      openTo: 'owner',
      load: () => import('./sharing/SharingSettings.vue'),
    },
  ],
  queries: {
    accounts: ['keys'],
    keys: ['accounts', 'submissions'],
    sharing: ['accounts', 'settings'],
  },
  extensions: [],
  errors: CHINESE_ERRORS,
  jobTypes: {},
  routeGroups: {
    devices: ['Device sign-in', '设备登录'],
    keys: ['Publish keys', '发布密钥'],
    installTokens: ['Install tokens', '安装令牌'],
    accountRemoval: ['Deleting accounts', '删除账号'],
    signIn: ['Signing in', '登录'],
    me: ['Your account', '我的账号'],
    accounts: ['Accounts', '账号'],
    workspaces: ['Workspaces', '工作区'],
    sharing: ['Sharing', '共享'],
  },
};
