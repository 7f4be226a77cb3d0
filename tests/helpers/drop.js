/** Drags files and folders from the desktop. */
export const dropFiles = (files, target) => drop({ files }, target);

export const dropText = (data, target) =>
  drop({ items: [{ mimeType: 'text/plain', data }] }, target);

/**
 * Uses Chromium's own drag and drop, and lets go on arrival, when the target has had a `dragenter` and
 * no `dragover`.
 */
async function drop(dragged, target) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const data = { items: [], dragOperationsMask: 1, ...dragged };
  const send = (type, point) => session.send('Input.dispatchDragEvent', { type, data, ...point });

  await send('dragEnter', { x: 1, y: 1 });
  await send('dragOver', { x: 1, y: 1 });
  await send('drop', { x: x + width / 2, y: y + height / 2 });
  await session.detach();
}
