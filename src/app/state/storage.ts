// The browser's storage, which may be forbidden or full.

/** For as long as the browser keeps it, or for this window. */
type Lifetime = 'local' | 'session';

export function readStored(lifetime: Lifetime, key: string): string | undefined {
  try {
    return window[`${lifetime}Storage`].getItem(`monochord.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was stored. */
export function store(lifetime: Lifetime, key: string, text: string): boolean {
  try {
    window[`${lifetime}Storage`].setItem(`monochord.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
