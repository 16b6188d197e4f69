import { catalogue, counted } from '../shell/catalogue';

export const gameText = catalogue(
  {
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    finish: 'Finish it for me',
    looking: 'Looking for a way to finish',
    stepBack: (moves: number) => `Step back ${counted(moves, 'move')}`,
    won: 'Solved!',
  },
  {
    undo: '撤销',
    redo: '重做',
    hint: '提示',
    finish: '帮我完成',
    looking: '正在寻找完成方法',
    stepBack: (moves) => `退回 ${moves} 步`,
    won: '成功！',
  },
);
