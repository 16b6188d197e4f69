export const transfer = {
  copied: 'Copied',
  title: 'Copy it from here',
  clipboardBlocked: 'The clipboard is blocked here. The text is selected, ready to copy.',
  textBlocked: (name: string) =>
    `Downloads may be blocked here. If none started, copy this text and save it as ${name}.`,
  imageBlocked: (name: string) =>
    `Downloads may be blocked here. If none started, copy or save this picture as ${name}.`,
  fileBlocked: (name: string) =>
    `Downloads may be blocked here. If none started, open the full page in a web browser to get ${name}.`,
};
