import { grouped } from '../../shell/formats';

export const check = {
  rightSample: 'A right answer',
  wrongSample: 'One with a bug',
  output: 'Your program’s output',
  longOutput: (length: number) => `The start of ${grouped(length)} characters, too many to edit`,
  openFile: 'Open a file',
  restore: 'Bring back the last text',
  refusals: {
    tooLong: (name: string, most: number) => `${name} is too large: the limit is ${most} MB.`,
    unread: (name: string, _most: number) => `${name} could not be read.`,
  },
  checking: 'Checking',
  unreadable: 'Not read',
  faultList: 'Verdict',
  waiting: (hasSamples: boolean): string =>
    hasSamples ? 'Paste it in, or try a sample.' : 'Paste it in.',
  seeking: 'Looking for the cause',
  matches: 'This matches: ',
  textbookCode: 'The textbook’s code, not yours:',
  faulty: 'With it',
  mended: 'Without',
};
