import { MOST_MEMORY_MEBIBYTES, MOST_OUTPUT_MEBIBYTES } from '../../sandbox/protocol';
import type { TestCase } from '../../shell/core';
import type { Messages } from '..';

const OURS = '这是本页的限制，不是你的错。';
const NAMES: Record<string, string> = { n: 'N', m: 'M', side: '边长', row: '行', column: '列' };

const board = ({ side, queens }: TestCase): string =>
  `${side}×${side} 棋盘${queens === undefined ? '' : `、${queens} 个皇后`}`;

function form(template: string): string {
  const names = template.replace(/\{(\w+?)0?\}/g, (_, name: string) => NAMES[name] ?? name);
  const corner = template.includes('{x') ? '左下角' : '';
  const origin = /\{(row|x)/.test(template)
    ? `，${corner}从 ${template.includes('0') ? 0 : 1} 起`
    : '';
  return template ? `${names.replaceAll('\n', ' ⏎ ')}${origin}` : '没有输入';
}

export const code: Messages['code'] = {
  ways: '怎样检查你的程序',
  wayNames: { code: '在这里运行', check: '粘贴它的输出' },
  editAndRun: '编辑并运行',
  questions: {
    control: '读入 N 和 M，输出 M 个互不攻击的皇后控制 N×N 棋盘的放法数。',
    nQueens: '读入 N，输出 N 个皇后在 N×N 棋盘上互不攻击的放法数。',
    tromino:
      '读入 k，再读入特殊方格的行和列（从 1 起）。输出边长为 2ᵏ 的棋盘的一种覆盖，每块骨牌一个编号。',
  },
  editor: '你的程序',
  language: '语言',
  programs: '程序',
  starter: '起始代码',
  examples: '示例',
  trominoExamples: { calls: '逐次调用', levels: '逐层' },
  yours: '你写的',
  shelved: (at, language, lines) =>
    [
      at.toLocaleString('zh', { dateStyle: 'medium', timeStyle: 'medium' }),
      language && { python: 'Python', cpp: 'C / C++' }[language],
      `${lines} 行`,
    ]
      .filter(Boolean)
      .join(' · '),
  tooLong: (most) => `太长了：程序最多 ${most} KiB。`,
  run: '运行',
  keys: 'Ctrl+Enter 运行程序。Tab 缩进；要离开编辑器，先按 Esc 再按 Tab。在用例条上用方向键选择用例。',

  pressRun: '按“运行”，用全部用例测试这个程序。',
  changed: '程序改过了，请再运行一次。',
  stopped: '已停止。按“运行”重新开始。',
  loading: (language) => `正在加载 ${language}（仅第一次需要）`,
  starting: (language) => `正在启动 ${language}`,
  compiling: '正在编译',
  findingForm: '正在判断它读入什么',
  judging: '正在运行',
  notRun: '未能运行',
  runElsewhere: '请在自己的电脑上运行，再检查它的输出。',
  unavailable: {
    missing: (address) => `运行程序需要文件 ${address}，但找不到它。`,
    blocked: (directive) => `这里不能运行程序。页面的内容安全策略（CSP）需要：${directive}`,
    broken: (cause) => `运行环境本身出了故障，下次运行时会重新启动：${cause}`,
  },

  verdicts: {
    right: '正确',
    wrong: '错误',
    unread: '无法读取',
    timeout: '超时',
    crash: '运行出错',
    'compile-error': '编译错误',
  },
  passed: (passed, cases, upto) =>
    passed === cases
      ? `通过全部 ${cases} 个用例`
      : `就算完的而言：${cases} 个用例通过 ${passed} 个，${upto}×${upto} 以内全对`,
  onlyCase: (only) => `它只输出一种情形：${board(only)}`,
  failedOn: (input) => (input ? `输入为“${input}”时` : '没有输入时'),
  slow: (input, seconds) =>
    `它在“${input}”上用时太长。课程每个用例限时 ${seconds} 秒，不过程序在这里比在评测机上慢。`,
  listsOne: () => '它每个用例只输出一种放法，所以没有测试它的计数。',
  remarks: {
    rightButForExit: () => '答案是对的，但程序还必须以退出码 0 结束。',
    rightOnStandardError: () => '答案是对的，但写到了标准错误。请输出到标准输出。',
    otherForm: ({ input }) => `它读的似乎是另一种输入格式：${form(input.text)}。`,
  },

  onLine: (line, words) => `第 ${line} 行：${words}`,
  notes: {
    error: (message) => message,
    warning: (message) => message,
    exception: (message) => message,
    assignment: () => '这个条件里的 = 是赋值。比较要写 ==。',
    uninitialised: (name) => `${name} 还没有赋值就被使用了。`,
    mayNotReturn: () => '这个函数可能没有返回值就结束。',
    stdName: (name) => `std 里也有叫 ${name} 的东西，有些编译器不接受这个名字。`,
    missing: (name) => `找不到 ${name}。如果拼写无误且它来自某个库，那么本页没有这个库。${OURS}`,
    catching: () => `这里抛出了异常，而本页的 C++ 不能捕获异常。${OURS}`,
    threads: () => `本页不支持线程。${OURS}`,
    index: (detail) => `下标越界${detail ? `（${detail}）` : ''}。`,
    null: () => '这里使用了空指针。',
    division: () => '这里除以了零。',
    noReturn: () => '这个函数没有返回值就结束了。',
    recursion: () => '栈用完了：递归停不下来，或者局部数组太大。',
    memory: () => `程序需要的内存超过了 ${MOST_MEMORY_MEBIBYTES} MiB。`,
    time: () => '时间用完时，程序还在运行。',
    output: () => `程序的输出超过了 ${MOST_OUTPUT_MEBIBYTES} MiB。`,
    exit: (status) => `程序的退出码是 ${status}，不是 0。`,
  },

  exercise: '题目',
  exercises: {
    control: '控制棋盘',
    nQueens: 'N 皇后',
    tromino: '棋盘覆盖',
    own: '它自定的情形',
  },
  inputForm: '输入格式',
  automatic: (found) => (found ? `已识别：${found}` : '自动识别'),
  form,

  cases: '用例，按棋盘边长排列',
  caseIs: (input, grade) => `${input}：${grade}`,
  grades: {
    right: '正确',
    slow: '太慢',
    wrong: '错误',
    unread: '无法读取',
    timeout: '超时',
    crash: '运行出错',
    unrun: '未运行',
  },
  board: (size) => `当前用例的 ${size} 棋盘。`,
  ownGrade: (grade) => `这个输入的结果：${grade}。`,
  notACase: '本页无法评判这个输入，所以只显示输出。',
  input: '输入',
  runInput: '试试这个输入',
  inOutput: '在它的输出里',
  printed: '程序输出',
  nothing: '（无）',
  expected: '应当输出',
  expectedTiling: '一种正确答案',
  errors: '标准错误',

  growth: (name) => `${name} 的调用次数随棋盘边长的变化`,
  yourCalls: '你的程序',
  callsAt: (last, totals) => `${board(last)}：${totals.join('；')}。`,
  noRecursion: '程序里没有递归函数，所以没有调用次数可画。',
};
