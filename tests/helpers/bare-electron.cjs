// An Electron with no app in it, whose windows the tests open and close. See page.js.
const { app } = require('electron');

app.setPath('userData', process.env.SKILLDESK_TEST_PROFILE);
app.on('window-all-closed', () => {});
