// A native dialog cannot be clicked from a test, so this answers it before the app's own code loads.
const { dialog } = require('electron');

dialog.showMessageBox = async (options) => {
  globalThis.shownDialog = options;
  return { response: options.buttons.indexOf(process.env.ANSWER_BUTTON) };
};
dialog.showOpenDialog = async () => ({ filePaths: [process.env.ANSWER_FILE] });
