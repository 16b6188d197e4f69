import { grouped } from '../../shell/formats';
import { counted, listed } from './grammar';

export const queensSolve = {
  intro: 'A queen controls her row, column and diagonals, and attacks any queen on them.',
  learn: 'Learn to count by backtracking',
  ways: (count: string): string => (count === '1' ? 'way' : 'ways'),
  fewest: (queens: number, count?: string) =>
    `${queens === 1 ? 'queen' : 'queens'}${count ? `, in ${counted(count, 'way')}` : ''}`,

  looking: 'Looking for a placement',
  numbering: 'Finding that placement',
  takesDays: 'This takes days or more',
  tryQuicker: (size: string, queens: number | undefined) =>
    queens === undefined ? `Try ${size} instead` : `Try ${queens} queens on ${size} instead`,
  noneFound: 'The search ruled out every arrangement.',

  freeQueens: 'Free the fixed queens',
  previous: 'Previous placement',
  next: 'Next placement',
  random: 'Random placement',
  number: 'Placement number',
  of: (count: string) => `of ${grouped(count)}`,
  badNumber: (count: string | undefined) =>
    `Give a whole number from 1${count ? ` to ${grouped(count)}` : ' up'}.`,
  pastTheEnd: 'There is no placement with that number.',
  lines: "Show the queens' lines",
  openInPlay: 'Open in Play',
  gallery: 'Placements',
  classes: 'Classes, with sizes',
  earlier: 'Earlier placements',
  later: 'Later placements',
  thumbnail: (squares: string[]) => `Queens on ${listed(squares)}`,
  classSize: (size: number) => `a class of ${size}`,
  pointHint: 'Point at a square to see its lines.',
  examplesHeading: 'Worth a look',
  examples: {
    elevenByEleven: {
      title: 'Five queens on 11×11',
      why: 'The five that a chessboard needs still suffice for nearly twice the squares, but only just.',
    },
    smallerBoard: {
      title: 'A smaller board, more queens',
      why: '11×8 needs more queens than 11×9. Add a column and see.',
    },
    fiveQueens: {
      title: 'The five-queens puzzle',
      why: 'The classic form, in which the queens may attack each other.',
    },
    eightQueens: {
      title: 'Eight queens, up to symmetry',
      why: 'With M = N this is the N-queens problem. One class is half the size of the rest.',
    },
    corner: {
      title: 'A queen in the corner',
      why: 'She controls the fewest squares there. Can four more make up for it?',
    },
    tenMillion: {
      title: 'Ten million placements',
      why: 'Counted as you watch, and any of them is a number away.',
    },
  },
};
