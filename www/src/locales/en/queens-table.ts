import type { SequenceKind } from '../../shell/core';
import { grouped } from '../../shell/formats';
import { counted } from './grammar';

export const queensTable = {
  inAll: (size: string) => `in all on ${size}`,
  atFewest: (size: string, queens: number) => `on ${size}, with ${counted(queens, 'queen')}`,
  noRows: 'No board this small holds the fixed queens. Extend the table.',
  counting: (size: string, later: number) =>
    `Row ${size}${later > 0 ? `, then ${later} more` : ''}`,
  unfinished: (size: string) => `The table is not finished, so the CSV stops before ${size}.`,
  pastTheEnd: (size: string, upto: number) =>
    `${size} is past the table, which ends at N = ${upto}.`,
  extend: (upto: number) => `Go up to ${upto}`,
  upto: 'Up to N',
  table: 'Placements by board and number of queens',

  sum: 'Sum',
  showRow: (size: string) => `Chart ${size}`,
  cell: (size: string, queens: number, count: string | undefined, isFewest: boolean) =>
    `${count === undefined ? 'Count' : `${grouped(count)}:`} ${size}, ${counted(queens, 'queen')}${isFewest ? ', the fewest' : ''}`,
  fewest: 'the fewest queens',
  howTo: 'Pick a count to open it, or an N to chart it.',
  attacksNote:
    'With attacks allowed the counts explode, so the larger rows stop early and none has a sum. Pick a ? to count it.',
  chart: (size: string) => `${size} by M, on a log scale`,
  copyCsv: 'Copy CSV',
  downloadCsv: 'Download CSV',
  judge: 'Test data for a judge',
  judgeNote: (cases: number) =>
    `${counted(cases, 'case')}, one for each count above 0 and each 0 beside one: as numbered .in and .out files, or a line each in two files.`,
  zip: 'Zip of cases',
  inputs: 'Inputs',
  outputs: 'Expected outputs',
  sequences: 'In the OEIS',
  noSequences: 'The table names sequences only for square boards without fixed queens.',
  kinds: {
    sum: 'Row sums',
    fewest: 'The fewest queens',
    atFewest: 'Placements of the fewest',
    diagonal: 'M = N, the N-queens problem',
  } satisfies Record<SequenceKind, string>,
};
