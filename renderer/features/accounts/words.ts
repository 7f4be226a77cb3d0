import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('accounts', {
  title: ['Sign in to Skilldesk', '登录 Skilldesk'],
  text: [
    'Open the sign-in link that “skilldesk serve” printed when it started. The desktop app signs itself in.',
    '请打开“skilldesk serve”启动时显示的登录链接。桌面应用会自动登录。',
  ],
  signingIn: ['Signing in…', '正在登录…'],
});
