// Writing users' text into markup as text.

export function escapeMarkup(text: string): string {
  // XML has no way to write most control characters.
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Attributes for a start tag, each with a space before it. */
export function attributeList(attributes: Record<string, string | number | undefined>): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escapeMarkup(`${value}`)}"`))
    .join('');
}
