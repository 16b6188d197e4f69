import { grouped } from '../../shell/formats';
import type { Messages } from '..';

export const check: Messages['check'] = {
  rightSample: '正确的答案',
  wrongSample: '有错的答案',
  output: '程序的输出',
  longOutput: (length) => `共 ${grouped(length)} 个字符，太长无法编辑，只显示开头`,
  openFile: '打开文件',
  restore: '恢复上一段文本',
  refusals: {
    tooLong: (name, most) => `${name} 太大：上限是 ${most} MB。`,
    unread: (name) => `无法读取 ${name}。`,
  },
  checking: '正在检查',
  unreadable: '无法读取',
  faultList: '检查结果',
  waiting: (hasSamples) => (hasSamples ? '把输出粘贴进来，或者试试示例。' : '把输出粘贴进来。'),
  seeking: '正在查找错因',
  matches: '符合这种错误：',
  textbookCode: '下面是教科书的代码，不是你的代码：',
  faulty: '有此错误',
  mended: '无此错误',
};

export const isSource = ({ line }: { line: number }): string =>
  `从第 ${line} 行看，这是程序的源代码。请运行它，再粘贴它的输出。`;
