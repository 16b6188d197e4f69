// A modal dialog that is open for as long as it is rendered.
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Language, textIn } from '../locales';
import { icon } from './icons';
import type { Content } from './view';

function showModal(element: Element | undefined): void {
  // Lit hands over the element before it is in the document.
  queueMicrotask(
    () => element instanceof HTMLDialogElement && element.isConnected && element.showModal(),
  );
}

/** Closing it natively gives the focus back to whatever opened it. */
function closeAround({ currentTarget }: Event): void {
  (currentTarget as Element).closest('dialog')?.close();
}

let isPressOnBackdrop = false;

/** A selection dragged out of a field also ends in a click there, and must not close the dialog. */
function onBackdrop(event: Event): void {
  const isOnBackdrop = event.target === event.currentTarget;
  if (event.type === 'pointerdown') isPressOnBackdrop = isOnBackdrop;
  else if (isOnBackdrop && isPressOnBackdrop) closeAround(event);
}

/** The browser's own Undo goes to the field that was edited last, even if that is behind a dialog. */
export function keepBehindDialog(event: Event): void {
  const open = (event.currentTarget as ShadowRoot).querySelector('dialog[open]');
  if (!open || (event.target as Element).closest('dialog')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function dialog(
  lang: Language,
  title: string,
  body: Content,
  onClose: () => void,
): TemplateResult {
  return html`<dialog aria-label=${title} @close=${onClose} @pointerdown=${onBackdrop} @click=${onBackdrop} ${ref(showModal)}>
    <div class="dialog-body">
      <div class="dialog-title"><h2>${title}</h2>
        <button type="button" class="button icon-only" aria-label=${textIn(lang).shell.close} @click=${closeAround}>${icon('close')}</button>
      </div>
      ${body}
    </div>
  </dialog>`;
}
