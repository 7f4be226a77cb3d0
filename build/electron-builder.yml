appId: app.skilldesk.desktop
productName: Skilldesk
artifactName: skilldesk-${version}-${os}-${arch}.${ext}
icon: build/icon.png
directories:
  output: dist
  buildResources: build
files:
  - out/**
  - migrations/**
  - LICENSE
  - '!node_modules/better-sqlite3/{deps,src}/**'
# SQLite's Node-API binary serves Node and Electron alike, so there is nothing to rebuild.
npmRebuild: false
asarUnpack:
  - '**/*.node'
# No other program can run its own code under the app's name and permissions.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  target: [AppImage, deb]
  executableName: skilldesk
  category: Development
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.developer-tools
  extendInfo:
    NSLocalNetworkUsageDescription: Skilldesk shares your library with teammates, and reaches the servers that you add.
win:
  target: [nsis]
nsis:
  # The data folder stays when the app is uninstalled.
  deleteAppDataOnUninstall: false
