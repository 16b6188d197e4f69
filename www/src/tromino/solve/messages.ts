import { catalogue, grouped } from '../../shell/catalogue';
import type { Colouring, Count, Numbering } from '../../shell/core';
import { boardPhrase } from '../wording';

export const solveText = catalogue(
  {
    tile: (size: string, hole?: string) =>
      `Cover ${boardPhrase.en(size, hole)} with L‑shaped pieces.`,
    howMany: (size: string, hole?: string) =>
      `In how many ways can you cover ${boardPhrase.en(size, hole)} with L‑shaped pieces?`,
    pieces: (count: Count): string => (count === '1' ? 'piece' : 'pieces'),
    tilings: (count: Count): string => (count === '1' ? 'tiling' : 'tilings'),
    noTiling: 'No tiling',
    divided: (k: number) => `By divide and conquer, with k = ${k}.`,
    bricked: 'Cut into rectangles, and filled mostly with 2×3 bricks of two pieces.',

    countingHoles: 'Counting for every hole',
    cannotCount: (cause: string) => `This board is too large: ${cause}.`,
    showOne: 'Show one tiling',
    noHeatMap: 'The heat map by hole is for boards up to 14×14.',
    show: 'Show',
    modes: { '0': 'One tiling', '1': 'Count them all' },
    colour: 'Colour by',
    colourings: {
      shape: 'Shape',
      depth: 'Depth',
      order: 'Order',
      neighbours: 'Neighbours',
    } satisfies Record<Colouring, string>,
    part: 'Part',
    numbers: 'Numbers',
    numberings: { on: 'From 1', exercise: 'As the exercise', off: 'None' } satisfies Record<
      Numbering,
      string
    >,
    piece: 'Piece',
    neighboursDiffer: 'Pieces that touch differ in colour.',
    parts: ['2×3 bricks', '3×2 bricks', 'Patch, by search'],
    goodHoles: 'A hole here leaves a tiling',
    tilingsByHole: 'Tilings by hole',
    lockHole: 'Lock the hole, to point without moving it',
    hint: 'Click or drag to move the hole.',
    pointHint: 'Point at a piece for its number.',
    panHint: 'Drag, or use two fingers, to look around.',
    largePieces: (scale: number) =>
      `Zoomed out: each L is ${grouped(scale)} times a piece’s width, and full of pieces.`,
    largeBricks: (scale: number) => `Zoomed out: each box holds ${scale}×${scale} bricks.`,
    isHole: (square: string) => `${square} is the hole.`,
    pieceOn: (square: string, number: Count, depth?: number) =>
      `${square}: piece ${grouped(number)}${depth === undefined ? '' : `, depth ${depth}`}`,
    tilingsWithHole: (square: string, count: Count) =>
      `Tilings with the hole on ${square}: ${grouped(count)}`,
    board: (size: string, hole?: string) =>
      `${size} board${hole ? ` with the hole on ${hole}` : ''}.`,
    keys: 'Arrow keys move the hole, and with Shift they point at squares.',
  },
  {
    tile: (size, hole) => `用 L 型骨牌覆盖 ${boardPhrase.zh(size, hole)}。`,
    howMany: (size, hole) => `用 L 型骨牌覆盖 ${boardPhrase.zh(size, hole)}，有多少种方法？`,
    pieces: () => '块骨牌',
    tilings: () => '种覆盖',
    noTiling: '无法覆盖',
    divided: (k) => `用分治法，k = ${k}。`,
    bricked: '先切成几个矩形，再主要用两块骨牌拼成的 2×3 砖块铺满。',

    countingHoles: '正在统计每个特殊方格',
    cannotCount: (cause) => `棋盘太大：${cause}。`,
    showOne: '显示一种覆盖',
    noHeatMap: '按特殊方格的热力图只适用于 14×14 以内的棋盘。',
    show: '显示',
    modes: { '0': '一种覆盖', '1': '统计全部' },
    colour: '着色',
    colourings: { shape: '形状', depth: '递归深度', order: '顺序', neighbours: '相邻异色' },
    part: '分块',
    numbers: '编号',
    numberings: { on: '从 1 开始', exercise: '同原题', off: '不显示' },
    piece: '骨牌',
    neighboursDiffer: '相邻的骨牌颜色不同。',
    parts: ['2×3 砖块', '3×2 砖块', '搜索得到的小块'],
    goodHoles: '特殊方格放在这里就能覆盖',
    tilingsByHole: '各位置的覆盖数',
    lockHole: '锁定特殊方格，点击时只查看',
    hint: '点击或拖动，移动特殊方格。',
    pointHint: '指向一块骨牌，查看它的编号。',
    panHint: '拖动或用双指移动视野。',
    largePieces: (scale) => `缩略图：每个 L 的宽度是骨牌的 ${grouped(scale)} 倍，里面铺满了骨牌。`,
    largeBricks: (scale) => `缩略图：每个框里有 ${scale}×${scale} 个砖块。`,
    isHole: (square) => `${square} 是特殊方格。`,
    pieceOn: (square, number, depth) =>
      `${square}：第 ${grouped(number)} 号骨牌${depth === undefined ? '' : `，深度 ${depth}`}`,
    tilingsWithHole: (square, count) => `特殊方格在 ${square} 时有 ${grouped(count)} 种覆盖`,
    board: (size, hole) => `${size} 棋盘${hole ? `，特殊方格在 ${hole}` : ''}。`,
    keys: '方向键移动特殊方格，按住 Shift 则查看方格。',
  },
);
