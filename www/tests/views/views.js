// Every view, at a state with plenty on show.

/**
 * `answer` is on the page once it has settled, and nowhere while `reveal=0` holds it back.
 * `solution` is in the text export, and not in a worksheet's. Without one, the text is the reader's own.
 */
export const VIEWS = [
  { name: 'queens solve', link: 'n=6&m=4', answer: /120\s+ways/, solution: /Q/ },
  { name: 'queens steps', link: 'view=steps&n=5&m=3&step=900', answer: /Step 900/, solution: /Q/ },
  { name: 'queens play', link: 'view=play&queens=r2c3', answer: /53\s+ways/, solution: /13/ },
  { name: 'queens table', link: 'view=table&upto=8', answer: /6,912/, solution: /6912/ },
  {
    name: 'tromino solve',
    link: 'puzzle=tromino&hole=r2c3',
    answer: /21\s+pieces/,
    solution: /21/,
  },
  {
    name: 'tromino steps',
    link: 'puzzle=tromino&view=steps&step=24',
    answer: /Lay piece 7/,
    solution: /7/,
  },
  {
    name: 'tromino play',
    link: 'puzzle=tromino&view=play&pieces=r2c3s1',
    answer: /dead end/,
  },
  {
    name: 'tromino check',
    link: 'puzzle=tromino&view=check&grid=1-1-1r2-2-2r3-3-3',
    answer: /is straight/,
  },
];

/** States that look unlike those above. */
export const OTHER_STATES = [
  { name: 'a count of 0', link: 'm=3' },
  { name: 'a bad value', link: 'n=0', status: 'error' },
  { name: 'the pruned search', link: 'view=steps&method=pruned&n=6&m=4&step=90' },
  { name: 'queens at a dead end', link: 'view=play&queens=r1c1-r2c2' },
  { name: 'no tiling', link: 'puzzle=tromino&n=3' },
  { name: 'a heat map of tilings', link: 'puzzle=tromino&n=7&count=1' },
  { name: 'the largest board', link: 'puzzle=tromino&k=30&colour=order' },
  { name: 'a program to write', link: 'view=code' },
  { name: 'no queens to check', link: 'view=check' },
  { name: 'nothing to check', link: 'puzzle=tromino&view=check' },
];
