// Required into Electron before the app, so that the product needs no hooks for being measured.
const WAIT = `new Promise((resolve) => {
  const look = () =>
    document.querySelector(${JSON.stringify(process.env.USABLE)}) ? requestAnimationFrame(resolve) : requestAnimationFrame(look);
  look();
})`;

const { app } = require('electron');

app.on('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(WAIT);
    console.log('usable');
  });
});
process.on('SIGTERM', () => app.quit());
