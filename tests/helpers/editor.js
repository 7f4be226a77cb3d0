import { expectText } from './window.js';

/** What a person does in the editor of an open window. */
export function editorOf({ page, goTo, button, confirm }) {
  const lines = page.locator('.monaco-editor .view-lines').first();
  const stored = () => expectText(page.locator('main header')).toContain('Draft saved');

  return {
    lines,
    stored,
    findings: page.getByRole('region', { name: 'Findings' }),
    async open({ id }) {
      await goTo(`/skills/${id}`);
      await button('Edit').click();
      await lines.waitFor();
    },
    /** Puts the cursor at the end of a line of the open file, or of the last. */
    async goToLine(number) {
      await lines.click();
      await page.keyboard.press(number ? 'ControlOrMeta+Home' : 'ControlOrMeta+End');
      for (let line = 1; line < number; line++) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('End');
    },
    async fromMenu(path, name) {
      await button(path).hover();
      await button(`Actions for ${path}`).click();
      await page.getByRole('menuitem', { name }).click();
    },
    async save(note = '') {
      await page.keyboard.press('ControlOrMeta+s');
      await page.getByLabel('Note', { exact: true }).fill(note);
      await confirm('Save version');
    },
  };
}
