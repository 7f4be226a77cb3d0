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
  isAutomatic: [
    'Encrypted. Invites and commands carry this fingerprint:',
    '已加密。邀请链接和命令中都带有此指纹：',
  ],
  isCertified: ['Encrypted with your certificate.', '已使用你的证书加密。'],
  isProxied: ['Encrypted by your proxy.', '已由你的代理加密。'],
  isPlain: [
    'You chose plain http, so only the network’s own encryption protects passwords, keys and skills.',
    '你选择了明文 http，密码、密钥和技能仅靠网络自身的加密来保护。',
  ],
  fingerprint: ['Fingerprint', '指纹'],
  newFingerprint: ['New fingerprint', '新指纹'],
  'new.first': [
    'Sharing is encrypted now. Teammates who joined earlier must open the https address and run the line under Settings › My access again. CI needs that address and AGENT_SKILLS_FINGERPRINT.',
    '共享现已加密。此前加入的同事需要打开 https 地址，重新运行“设置 › 我的访问”中的命令。CI 需要改用该地址并设置 AGENT_SKILLS_FINGERPRINT。',
  ],
  'new.key_lost': [
    'The fingerprint is new, because secret.key is missing or is not the one that this data was stored with. Put that file back and restart, or give teammates and CI the new fingerprint.',
    '指纹已更换，因为 secret.key 缺失，或与保存这些数据时的不同。请放回该文件并重启，或把新指纹告知同事并更新 CI。',
  ],
  announced: ['They know', '已告知'],
  browsersWarn: [
    'A browser warns until it trusts the certificate. {page} shows teammates how.',
    '浏览器在信任证书之前会发出警告。同事可以在 {page} 查看操作步骤。',
  ],
  publicHost: [
    '{host} is not a private name or address, so the certificate allows it specially. Whoever trusted it before you used {host} must trust it again.',
    '{host} 不是内网名称或地址，证书已单独为它放行。在你使用 {host} 之前就信任了证书的人需要重新信任。',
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
  advanced: ['Your own certificate, a proxy, or plain http', '自有证书、代理或明文 http'],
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
    'Their addresses. They may use plain http, and are believed about who is calling.',
    '代理的地址。它们可以使用明文 http，其报告的来源地址会被采信。',
  ],
  plainHttp: ['Use plain http', '使用明文 http'],
  plainHttpHint: [
    'Only for a network that is encrypted already, such as a VPN’s interface.',
    '仅适用于本身已加密的网络，例如 VPN 的网络接口。',
  ],
  save: ['Save', '保存'],
  saved: ['Saved the address.', '已保存地址设置。'],
});
