/** On its own page, the element also gets the keys that are pressed while nothing has the focus. */
export function forwardKeys(element: HTMLElement): void {
  document.addEventListener('keydown', (event) => {
    if (event.target !== document.body) return;
    const app = element.shadowRoot?.querySelector('.app');
    if (app?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
  });
}
