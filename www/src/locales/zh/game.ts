import type { Messages } from '..';

export const game: Messages['game'] = {
  undo: '撤销',
  redo: '重做',
  hint: '提示',
  finish: '帮我完成',
  wayBack: '退回',
  looking: '正在寻找完成方法',
  stepBack: (moves) => `退回 ${moves} 步`,
  won: '成功！',
};
