import { useEventListener } from '@vueuse/core';

/** The controls that act each time that they are clicked, as against those that show a state. */
const ACTIONS = 'button:not([role]), a[href], [role=button], [role=menuitem]';
const CONTROLS = `${ACTIONS}, button, input, select, label, summary, [role=option]`;
/** The editor has its own uses for a second click, such as the next match of a search. */
const REPEATABLE = '[data-repeatable], .monaco-editor';

/**
 * Makes two clicks one action, in the whole page. The first click may swap a button, move on to the
 * next item, or open or close a dialog or a menu, so the second would act on something that the user
 * never aimed at. The browser counts clicks by the system's own double-click time and distance, so
 * quick clicks in different places are untouched. A control that is meant to be clicked again and
 * again, such as a pager, is put inside `data-repeatable`.
 */
export function useSingleActionClicks(): void {
  let first: Element | null = null;

  function guard(event: MouseEvent) {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROLS);
    if (event.detail === 1 && event.type === 'mousedown') first = control;
    if (event.detail < 2 || event.target.closest(REPEATABLE)) return;
    // Text is still selected by the word, and a box ticked and unticked. A label passes its click on.
    const isSame =
      control === first || (first instanceof HTMLLabelElement && first.control === control);
    if (isSame && !control?.matches(ACTIONS)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  useEventListener(['mousedown', 'click'], guard, { capture: true });

  // A held Enter repeats, and would go on to confirm the dialog that it opened.
  useEventListener(
    'keydown',
    (event) => {
      const isOnAction = event.target instanceof Element && event.target.matches(ACTIONS);
      if (event.repeat && event.key === 'Enter' && isOnAction) event.preventDefault();
    },
    { capture: true },
  );
}
