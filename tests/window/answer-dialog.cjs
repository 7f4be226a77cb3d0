require('electron').dialog.showMessageBox = async (options) => {
  globalThis.shownDialog = options;
  return { response: options.buttons.indexOf('Use a Free Port') };
};
