import { signal } from '@preact/signals-core';
import { InputError, messageOf } from '../../physics/input-error.ts';

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
}

/** The one message that the page shows at a time. */
export const notice = signal<Notice | undefined>(undefined);

export function showNotice(text: string): void {
  notice.value = { text, isError: false };
}

export function showError(error: unknown): void {
  notice.value = { text: messageOf(error), isError: true };
}

/** Runs a change that may refuse its input, and says whether it went through. */
export function attempt(change: () => void): boolean {
  try {
    change();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showError(error);
    return false;
  }
  if (notice.peek()?.isError) notice.value = undefined;
  return true;
}
