// Where puzzles plug into the page, each under the name that links call it by.
export { queens } from './queens/puzzle';
export { tromino } from './tromino/puzzle';
