// How a text was read, or why it could not be, in words.
import { catalogue, counted, type Wording, word } from '../../shell/catalogue';
import type { AnswerReading, Form, Language, Unreadable } from '../../shell/core';
import { describeCause } from '../../shell/input-errors';

const forms = catalogue<Record<Form, string>>(
  {
    spaces: 'a grid separated by spaces',
    tabs: 'a grid separated by tabs',
    commas: 'a grid separated by commas',
    semicolons: 'a grid separated by semicolons',
    table: 'a table',
    lists: 'a list of rows',
    characters: 'a grid with one character for each square',
    columns: 'a grid in columns of one width',
    pieces: '“row column shape” lines, numbering the pieces in their order',
  },
  {
    spaces: '以空格分隔的网格',
    tabs: '以制表符分隔的网格',
    commas: '以逗号分隔的网格',
    semicolons: '以分号分隔的网格',
    table: '表格',
    lists: '各行的列表',
    characters: '每格一个字符的网格',
    columns: '各列等宽的网格',
    pieces: '“行 列 形状”，骨牌按出现的顺序编号',
  },
);

const readings = catalogue<(reading: AnswerReading, lines: string) => string>(
  ({ form, rowHeader, columnHeader, otherGrids }, lines) => {
    const headers = [rowHeader && 'row', columnHeader && 'column'].filter(Boolean).join(' and ');
    const others =
      otherGrids > 0 ? ` Passed over ${counted(otherGrids, 'other grid')} of the same board.` : '';
    return `Read line${lines.includes('–') ? 's' : ''} ${lines} as ${forms.en[form]}${headers && `, without its ${headers} numbers`}.${others}`;
  },
  ({ form, rowHeader, columnHeader, otherGrids }, lines) => {
    const headers = [rowHeader && '行号', columnHeader && '列号'].filter(Boolean).join('和');
    const others = otherGrids > 0 ? `跳过了同一棋盘的另外 ${otherGrids} 个网格。` : '';
    return `第 ${lines} 行被读作${forms.zh[form]}${headers && `，不含${headers}`}。${others}`;
  },
);

const refusals = catalogue<Wording<Unreadable>>(
  {
    empty: () => 'There is nothing to check.',
    noGrid: () => 'Found no grid, and no “row column shape” lines.',
    tooLarge: ({ error }) =>
      `The board is too large: ${describeCause('en', error)}. The command “boardcover check” takes larger ones.`,
    flat: ({ line }) =>
      `The squares from line ${line} on make a single row or column. Print each row of the board on a line of its own.`,
    elided: ({ line }) =>
      `Line ${line} has “...” in place of some squares. Print the whole board; with numpy, print board.tolist().`,
    runTogether: ({ line }) =>
      `The numbers on line ${line} run together. Print a space after each.`,
    notAPiece: ({ line }) =>
      `Line ${line} is not “row column shape” with a shape from 1 to 4, as the lines around it are.`,
    gridOrPieces: ({ line }) =>
      `The lines from ${line} on could be a grid of 3 columns or “row column shape” lines. Give the board’s size.`,
    severalGrids: ({ first, second }) =>
      `There are different grids at lines ${first} and ${second}. Keep just one, with no text between its rows.`,
  },
  {
    empty: () => '没有可检查的内容。',
    noGrid: () => '没有找到网格，也没有找到“行 列 形状”格式的行。',
    tooLarge: ({ error }) =>
      `棋盘太大：${describeCause('zh', error)}。更大的棋盘请用命令“boardcover check”。`,
    flat: ({ line }) => `从第 ${line} 行起的方格只排成一行或一列。请把棋盘的每一行单独输出一行。`,
    elided: ({ line }) =>
      `第 ${line} 行用“...”省略了一些方格。请输出整个棋盘；用 numpy 时可输出 board.tolist()。`,
    runTogether: ({ line }) => `第 ${line} 行的数字连在了一起。请在每个数后输出一个空格。`,
    notAPiece: ({ line }) => `第 ${line} 行不像前后各行那样是“行 列 形状”（形状为 1 到 4）。`,
    gridOrPieces: ({ line }) =>
      `从第 ${line} 行起既可能是 3 列的网格，也可能是“行 列 形状”。请给出棋盘的大小。`,
    severalGrids: ({ first, second }) =>
      `第 ${first} 行和第 ${second} 行起是两个不同的网格。请只保留一个，各行之间不要夹杂文字。`,
  },
);

export function describeReading(lang: Language, reading: AnswerReading): string {
  return readings[lang](reading, [...new Set([reading.firstLine, reading.lastLine])].join('–'));
}

export function describeUnreadable(lang: Language, cause: Unreadable): string {
  return word(refusals[lang], cause);
}
