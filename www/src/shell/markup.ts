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

/** `text` without the indentation that it owes to the markup around it. */
export function unindented(text: string | null | undefined): string | undefined {
  const indents = text?.match(/^[ \t]*(?=\S)/gm);
  if (!text || !indents) return undefined;
  const least = Math.min(...indents.map((indent) => indent.length));
  return `${text.replace(new RegExp(`^[ \\t]{0,${least}}`, 'gm'), '').trim()}\n`;
}
