import { effect } from '@preact/signals-core';

/** While something that the user has made exists only in this page, the browser asks before it is left. */
export function askBeforeLeaving(isUnsaved: () => boolean): void {
  const ask = (event: Event): void => event.preventDefault();
  effect(() => {
    if (!isUnsaved()) return undefined;
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  });
}
