import {
  type Case,
  type Count,
  core,
  type Example,
  type QueensFault,
  type QueensMistake,
  type QueensReading,
  type QueensRemark,
  type QueensUnreadable,
  type QueensVerdict,
} from '../../shell/core';
import { grouped, sizeName, sizeParam } from '../../shell/formats';
import { counted } from './grammar';

/** A case as a program is given it. */
const input = ({ size, queens }: Case): string => `“${sizeParam(size)} ${queens}”`;

export const queensCheck = {
  question: (size: string, queens: number | undefined, attacks: boolean) =>
    `Is your program right for ${queens === undefined ? 'the fewest queens' : counted(queens, 'queen')} on the ${size} board${attacks ? ', attacks allowed' : ''}?`,
  placeholder: 'Paste or drop it here:\na count, placements, or\n“N M count” lines.',
  unshared: 'The link and the HTML file hold the question, but not your program’s output.',
  right: 'Right',
  wrong: 'Wrong',
  facts: ({ reading, faultCount, case: { size, queens } }: QueensVerdict): string => {
    if (reading.cases > 0)
      return `in ${faultCount > 0 ? `${faultCount} of ` : ''}${counted(reading.cases, 'case')}`;
    return faultCount > 0
      ? counted(faultCount, 'fault')
      : `for ${counted(queens, 'queen')} on ${sizeName(size)}`;
  },
  moreFaults: (listed: number) => `Only ${listed} are listed.`,
  telling: (small: Case, counts: Count[]) =>
    `To tell which, run your program on ${input(small)}. In turn, these mistakes give ${counts.map(grouped).join('; ')}.`,
  noMatch:
    'No known mistake can be named from this. Run your program on a few small cases, and put each answer in place of its “?”.',
  fillIn: 'List the cases',
  listPlacements: (smallest: Case) =>
    `The smallest case that is known to fail is ${input(smallest)}. Make your program print each placement that it counts there, and paste them here.`,
  askThat: (smallest: Case) => `Check ${input(smallest)}`,
  firstPlacement: 'Your first placement.',
  // The core words these, since the command says them too.
  fault: (queensFault: QueensFault) => core.inEnglish({ queensFault }),
  remark: (queensRemark: QueensRemark) => core.inEnglish({ queensRemark }),
  mistake: (queensMistake: QueensMistake) => core.inEnglish({ queensMistake }),
  example: (queensExample: Example, _isPlacement: boolean) => core.inEnglish({ queensExample }),
  readAs: (queensReading: QueensReading) => core.inEnglish({ queensReading }),
  readError: (queensUnreadable: QueensUnreadable) => core.inEnglish({ queensUnreadable }),
};
