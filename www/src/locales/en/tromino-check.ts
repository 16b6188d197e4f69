import {
  type AnswerReading,
  type Count,
  core,
  type Fault,
  type Mistake,
  type Remark,
  type Square,
  type TilingCall,
  type Unreadable,
} from '../../shell/core';
import { counted } from './grammar';

export const trominoCheck = {
  question: (size?: string, hole?: string) =>
    `Does your program’s output tile ${size ? `the ${size}` : 'its'} board${hole === 'none' ? ' with no hole' : hole ? ` around ${hole}` : ''}?`,
  placeholder: 'Paste or drop it here:\na grid, lists, a table, or\n“row column shape” lines.',

  share: 'Share this grid',
  shared: 'The link now holds this grid, without the text around it.',
  unshared: 'The link and the HTML file do not hold your grid.',
  keys: 'On the board, arrow keys point at squares.',
  tooLargeToShare: 'A link holds a grid up to 32×32.',
  size: 'Size asked for',
  hole: 'Hole asked for',
  any: 'any',
  valid: 'Valid',
  facts: (size: string, pieces: Count, hole?: string) =>
    `${size}, ${hole ? `hole ${hole}` : 'no hole'}, ${counted(pieces, 'piece')}`,
  faults: (count: Count, size: string) => `${count === '1' ? 'fault' : 'faults'} on ${size}`,
  moreFaults: (listed: number) => `Only the first ${listed} are listed; all are marked in red.`,
  findHint: 'Choose a fault to find it on the board.',
  pointHint: 'Point at a square for its place and label.',
  holds: (place: string, label?: string) =>
    label ? `${place} holds ${label}` : `${place} is missing`,
  excerpt: (square: string) => `Part of the board, starting at ${square}:`,
  emptyBoard: 'An empty board.',
  board: (size: string) => `Your answer, on the ${size} board.`,
  // The core words these, since the command says them too.
  fault: (tilingFault: Fault) => core.inEnglish({ tilingFault }),
  remark: (tilingRemark: Remark) => core.inEnglish({ tilingRemark }),
  mistake: (tilingMistake: Mistake) => core.inEnglish({ tilingMistake }),
  readAs: (tilingReading: AnswerReading) => core.inEnglish({ tilingReading }),
  readError: (tilingUnreadable: Unreadable) => core.inEnglish({ tilingUnreadable }),
  firstWrongCall: (firstWrongCall: TilingCall) => core.inEnglish({ firstWrongCall }),
  guessedHole: (guessedHole: Square) => core.inEnglish({ guessedHole }),
  divided: (isDivided: boolean) => core.inEnglish({ isDivided }),
};
