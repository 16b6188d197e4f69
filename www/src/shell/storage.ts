// Text that outlives the page. A sandbox, or a full store, keeps nothing.

/** `sessionStorage` lasts through a reload, and `localStorage` until the next visit. */
type Store = 'sessionStorage' | 'localStorage';

export function stored(store: Store, name: string): string {
  try {
    return window[store].getItem(`boardcover ${name}`) ?? '';
  } catch {
    return '';
  }
}

export function keep(store: Store, name: string, text: string): void {
  try {
    // First, so that a text too long to keep does not leave an older one in its place.
    window[store].removeItem(`boardcover ${name}`);
    if (text) window[store].setItem(`boardcover ${name}`, text);
  } catch {}
}
