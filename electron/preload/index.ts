import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type DesktopBridge, type MenuCommand } from '#shared/platform/desktop-bridge.ts';

const bridge: DesktopBridge = {
  signIn: () => ipcRenderer.invoke(CHANNELS.signIn) as Promise<string>,
  getAppearance: () =>
    ipcRenderer.invoke(CHANNELS.getAppearance) as ReturnType<DesktopBridge['getAppearance']>,
  setAppearance(language, theme) {
    ipcRenderer.send(CHANNELS.setAppearance, language, theme);
  },
  getTeam: () => ipcRenderer.invoke(CHANNELS.getTeam) as Promise<string>,
  setTeam(url) {
    ipcRenderer.send(CHANNELS.setTeam, url);
  },
  onMenuCommand(listener) {
    ipcRenderer.on(CHANNELS.menuCommand, (_event, command: MenuCommand) => {
      listener(command);
    });
  },
  onNavigate(listener) {
    ipcRenderer.on(CHANNELS.navigate, (_event, path: string) => {
      listener(path);
    });
  },
  editsSettled(isStored) {
    ipcRenderer.send(CHANNELS.editsSettled, isStored);
  },
  openExternal(url) {
    ipcRenderer.send(CHANNELS.openExternal, url);
  },
  pickPath: (kind) => ipcRenderer.invoke(CHANNELS.pickPath, kind) as Promise<string>,
  pathOf: (file) => webUtils.getPathForFile(file),
  printToPdf: () =>
    ipcRenderer.invoke(CHANNELS.printToPdf) as ReturnType<DesktopBridge['printToPdf']>,
};

contextBridge.exposeInMainWorld('desktop', bridge);
