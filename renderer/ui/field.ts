import { formatNumber } from './format.ts';
import { t } from './words.ts';

/** What every field takes. `class` goes to the whole field, and other attributes to its control. */
export interface FieldProps {
  label: string;
  hint?: string;
  /** The value's path in the request, or several. The server's error for it shows beside the field. */
  name?: string | readonly string[];
  /** An error that the form found for itself. */
  error?: string;
  /** The label is above the control, unless it is `beside` it or `hidden` from the eye. */
  labelIs?: 'beside' | 'hidden';
  controlClass?: string;
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/**
 * Says why the browser refuses a control's value. Its own words follow the system's language, not
 * ours.
 */
export function describeValidity(control: Control): string {
  const { validity, type } = control;
  const limitOf = (name: string) => ({ limit: formatNumber(Number(control.getAttribute(name))) });
  if (validity.badInput) return t(type === 'number' ? 'notNumber' : 'wrongForm');
  if (validity.valueMissing) {
    return t(/^(select|checkbox|radio|file)/.test(type) ? 'notChosen' : 'notFilled');
  }
  if (validity.tooShort) return t('tooShort', limitOf('minlength'));
  if (validity.tooLong) return t('tooLong', limitOf('maxlength'));
  if (validity.rangeUnderflow) return t('tooSmall', limitOf('min'));
  if (validity.rangeOverflow) return t('tooLarge', limitOf('max'));
  if (validity.stepMismatch) return t('notWhole');
  if (validity.typeMismatch && type === 'url') return t('notUrl');
  return t('wrongForm');
}
