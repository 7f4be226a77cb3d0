import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('sharing', {
  on: ['Shared', '共享中'],
  broken: ['Sharing failed', '共享失败'],
  share: ['Share on this network', '在此网络中共享'],
  shareText: [
    'Teammates open Skilldesk in a browser and push from their own machines. Only those whom you invite can sign in.',
    '同事可以在浏览器中打开 Skilldesk，并从自己的电脑推送。只有受邀的人才能登录。',
  ],
  sharedAddress: ['Shared address', '共享地址'],
  invite: ['Invite', '邀请'],
  byAddress: [
    'No name was found for this computer, and its address may change. If it does, teammates run “skilldesk server set” with the new one.',
    '没有找到本机的主机名，而地址可能会变。地址变化后，同事需用新地址运行“skilldesk server set”。',
  ],
  plainHttp: [
    'This is plain http. Whoever can watch this network can read and change passwords, keys and skills on their way. Use it only on a network that you trust, or add a certificate below.',
    '当前使用未加密的 http。能监听此网络的人可以读取和篡改传输中的密码、密钥和技能。请只在可信的网络中使用，或在下方添加证书。',
  ],
  keepAwake: ['Keep this computer awake while sharing', '共享期间不让电脑休眠'],
  startAtLogin: ['Start Skilldesk when I log in', '登录系统时启动 Skilldesk'],
  tray: [
    'While sharing, closing the window leaves Skilldesk serving from the tray. Closing a laptop’s lid may still put it to sleep.',
    '共享期间，关闭窗口后 Skilldesk 会留在托盘中继续服务。合上笔记本盖子仍可能使其休眠。',
  ],

  address: ['Address', '地址'],
  interface: ['Network interface', '网络接口'],
  allInterfaces: ['All', '全部'],
  loopback: ['only for a proxy on this computer', '仅供本机的代理使用'],
  port: ['Port', '端口'],
  automatic: ['Automatic', '自动'],
  hostName: ['Host name', '主机名'],
  hostNameHint: [
    'A name that leads teammates to this computer, even when its address changes.',
    '即使地址变化，同事也能用它找到本机的名称。',
  ],
  advanced: ['Certificate and proxy', '证书与代理'],
  certificateFile: ['Certificate file', '证书文件'],
  certificateFileHint: [
    'PEM, with its chain. A renewed one is picked up.',
    'PEM 格式，含证书链。续期后会自动加载。',
  ],
  keyFile: ['Private key file', '私钥文件'],
  keyFileHint: [
    'Leave it empty if the certificate’s file holds it.',
    '如果私钥在证书文件中，可留空。',
  ],
  publicUrl: ['Public URL', '公开地址'],
  publicUrlHint: [
    'The address of a proxy in front of Skilldesk.',
    '位于 Skilldesk 之前的代理的地址。',
  ],
  trustedProxies: ['Trusted proxies', '可信代理'],
  trustedProxiesHint: [
    'Their addresses. They are believed about who is calling.',
    '代理的地址。它们报告的来源地址会被采信。',
  ],
  save: ['Save', '保存'],
  saved: ['Saved the address.', '已保存地址设置。'],
});
