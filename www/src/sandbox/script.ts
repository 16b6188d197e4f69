/** The text of a runtime's file. It is ASCII, for a host page of any encoding. */
export function scriptHolding(content: unknown): string {
  const ascii = JSON.stringify(content).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `/*! Licences: boardcover-licences.txt */document.currentScript.content=${ascii};\n`;
}
