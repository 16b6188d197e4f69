export const marks = {
  open: 'Open a file, or several to mark',
  marking: 'Marking',
  title: (done: number, total: number, right: number) =>
    `${done === total ? `All ${total}` : `${done} of ${total}`} files marked: ${right} right`,
  columns: ['File', 'Verdict', 'Cases passed', 'First fault'],
  otherLanguage: 'This is not Python, C or C++.',
  empty: 'This file is empty.',
  slow: (input: string) => `Right only as far as it got: it ran out of time on “${input}”.`,
  failsOn: (where: string) => `It first fails ${where}.`,
  tooMany: (most: number) => `That is too many files: the limit is ${most} at once.`,
  onlyOne: 'This figure takes one file. To mark many, drop them on Code in the full page.',
};
