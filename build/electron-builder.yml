appId: app.skilldesk.desktop
productName: Skilldesk
directories:
  output: dist
  buildResources: build
files:
  - out/**
  - migrations/**
  - '!node_modules/better-sqlite3/{deps,src}/**'
# SQLite's Node-API binary serves Node and Electron alike, so there is nothing to rebuild.
npmRebuild: false
asarUnpack:
  - '**/*.node'
linux:
  executableName: skilldesk
  category: Development
