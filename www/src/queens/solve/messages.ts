import { catalogue, counted, grouped, listed } from '../../shell/catalogue';

export const solveText = catalogue(
  {
    ways: (count: string): string => (count === '1' ? 'way' : 'ways'),
    fewest: (queens: number, count?: string) =>
      `${queens === 1 ? 'queen' : 'queens'}${count ? `, in ${counted(count, 'way')}` : ''}`,

    looking: 'Looking for a placement',
    numbering: 'Finding that placement',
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
    openInPlay: 'Open in Play',
    gallery: 'Placements',
    classes: 'Classes, with sizes',
    earlier: 'Earlier placements',
    later: 'Later placements',
    thumbnail: (squares: string[]) => `Queens on ${listed('en', squares)}`,
    classSize: (size: number) => `a class of ${size}`,
    pointHint: 'Point at a square to see its lines.',
  },
  {
    ways: () => '种',
    fewest: (_queens, count) => `个皇后${count ? `，有 ${grouped(count)} 种放法` : ''}`,

    looking: '正在寻找方案',
    numbering: '正在查找该方案',
    noneFound: '搜索排除了所有的放法。',

    freeQueens: '取消固定的皇后',
    previous: '上一个方案',
    next: '下一个方案',
    random: '随机方案',
    number: '方案编号',
    of: (count) => `/ ${grouped(count)}`,
    badNumber: (count) =>
      count ? `请输入 1 到 ${grouped(count)} 的整数。` : '请输入不小于 1 的整数。',
    pastTheEnd: '没有这个编号的方案。',
    openInPlay: '动手摆一摆',
    gallery: '方案一览',
    classes: '每类一个代表，及该类的方案数',
    earlier: '前面的方案',
    later: '后面的方案',
    thumbnail: (squares) => `皇后位于 ${squares.join('、')}`,
    classSize: (size) => `该类有 ${size} 个方案`,
    pointHint: '指向一个皇后或方格，查看控制线。',
  },
);
