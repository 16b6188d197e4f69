import type { Messages } from '..';

export const marks: Messages['marks'] = {
  open: '打开一个文件，或选多个来批改',
  marking: '正在批改',
  title: (done, total, right) => `共 ${total} 个文件，已批改 ${done} 个：${right} 个正确`,
  columns: ['文件', '结果', '通过的用例', '第一个错误'],
  otherLanguage: '这不是 Python、C 或 C++ 程序。',
  empty: '这是一个空文件。',
  slow: (input) => `只是算完的部分正确：它在“${input}”上超时了。`,
  failsOn: (where) => `${where}第一次出错。`,
  tooMany: (most) => `文件太多：一次最多 ${most} 个。`,
  onlyOne: '这里只能打开一个文件。要批改多个，请把它们拖到完整页面的“编程”里。',
};
