/** The words of the page that plain http serves, which is outside the interface and its translator. */
export const HELP_WORDS = {
  en: {
    language: 'English',
    title: 'This Skilldesk is encrypted',
    moved: 'It takes no password or key at this address. Open your invite again, or go to',
    warningTitle: 'Why your browser warns',
    warning:
      'Skilldesk made its own certificate, which your browser has not met before. Trust it once, as below, and the warning stops. The command line needs none of this.',
    compareTitle: '1. Compare the fingerprint',
    compare:
      'This page is not encrypted, so check it against your invite, which ends in “fingerprint=” and these letters, or ask the owner for it. The command that you run must hold the same ones. If they differ, stop and tell whoever invited you.',
    trustTitle: '2. Trust the certificate',
    trust:
      'Each command fetches it only from the server that has this fingerprint. It can vouch for this Skilldesk and for names and addresses inside private networks, and for no other site.',
    windows: 'Windows, in PowerShell',
    macos: 'macOS, in Terminal',
    linux: 'Linux, for Chrome and Chromium',
    linuxNote: 'certutil is in the package libnss3-tools or nss-tools.',
    other: 'Firefox on Linux, phones and tablets',
    download: 'Download the certificate',
    check: 'On a computer, check the file. This must print the fingerprint, followed by “=”:',
    otherSteps: [
      'Firefox: Settings › Privacy & Security › View Certificates › Authorities › Import.',
      'iPhone and iPad: open the file and install its profile, then turn it on under Settings › General › About › Certificate Trust Settings.',
      'Android: search Settings for “CA certificate”. Some Android apps ignore the limits on what a certificate can vouch for.',
    ],
    finishTitle: '3. Restart your browser',
    finish: 'Then open your invite again, or go to',
  },
  'zh-CN': {
    language: '简体中文',
    title: '此 Skilldesk 已加密',
    moved: '这个地址不接受任何密码或密钥。请重新打开邀请链接，或前往',
    warningTitle: '浏览器为什么发出警告',
    warning:
      'Skilldesk 使用自己签发的证书，你的浏览器还不认识它。按下面的步骤信任一次，警告就不再出现。命令行不需要这些步骤。',
    compareTitle: '1. 核对指纹',
    compare:
      '本页面未加密，请与邀请链接核对：链接末尾的“fingerprint=”之后应是下面这串字符（没有邀请链接时请向所有者询问），你要运行的命令中也必须是同一串。如果不一致，请停止操作并告知邀请你的人。',
    trustTitle: '2. 信任证书',
    trust:
      '每条命令都只会从具有此指纹的服务器获取证书。该证书只能为此 Skilldesk 以及内网的名称和地址作保，不能用于其他任何网站。',
    windows: 'Windows：在 PowerShell 中运行',
    macos: 'macOS：在“终端”中运行',
    linux: 'Linux：适用于 Chrome 和 Chromium',
    linuxNote: 'certutil 位于 libnss3-tools 或 nss-tools 软件包中。',
    other: 'Linux 上的 Firefox、手机和平板',
    download: '下载证书',
    check: '请在电脑上校验此文件。下面的命令应输出指纹，末尾多一个“=”：',
    otherSteps: [
      'Firefox：设置 › 隐私与安全 › 查看证书 › 证书颁发机构 › 导入。',
      'iPhone 和 iPad：打开文件并安装描述文件，再到“设置 › 通用 › 关于本机 › 证书信任设置”中启用。',
      'Android：在“设置”中搜索“CA 证书”。部分 Android 应用会忽略证书的作保范围限制。',
    ],
    finishTitle: '3. 重启浏览器',
    finish: '然后重新打开邀请链接，或前往',
  },
};
