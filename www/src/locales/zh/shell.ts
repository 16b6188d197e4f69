import type { Messages } from '..';

export const shell: Messages['shell'] = {
  languageName: '中文',
  needsScripts: '需要启用 JavaScript。',
  title: 'Boardcover：皇后的控制力与棋盘覆盖',
  puzzles: '问题',
  views: '视图',
  viewNames: {
    solve: '求解',
    steps: '单步',
    play: '动手',
    table: '总表',
    code: '编程',
    learn: '教程',
  },
  darkTheme: '深色主题',
  options: '更多选项',
  keys: '快捷键',
  reveal: '显示答案',
  boardAsText: '棋盘的文字形式',
  boardRole: '棋盘',
  less: (name) => `减小：${name}`,
  more: (name) => `增大：${name}`,
  progress: '进度',
  counting: '正在计数',
  timeLeft: (time) => `大约还需 ${time}`,
  agesLeft: '还需一千年以上',
  stop: '停止',
  stopped: '已停止',
  resume: '继续',
  retry: '重试',

  clear: '清空',
  workerReplaced: '一个工作线程意外停止，已经替换并重做了它的计算。',
  faults: {
    died: '一个工作线程意外停止并已替换，但计算未能完成。',
    blocked: '这里禁止使用 Web Worker。页面的内容安全策略（CSP）需要加上：worker-src blob:',
  },
  bug: (cause) => `Boardcover 出了程序错误，这幅图已停止：${cause}`,
  wasmBlocked:
    "WebAssembly 无法启动。如果页面设置了内容安全策略（CSP），需要加上：script-src 'wasm-unsafe-eval'",
  close: '关闭',
};
