import { catalogue } from './catalogue';
import type { ViewName } from './core';

export const shellText = catalogue(
  {
    title: 'Boardcover: queens and trominoes',
    puzzles: 'Puzzle',
    views: 'View',
    viewNames: {
      solve: 'Solve',
      steps: 'Steps',
      play: 'Play',
      table: 'Table',
      check: 'Check',
    } satisfies Record<ViewName, string>,
    otherLanguage: '中文',
    darkTheme: 'Dark theme',
    options: 'More options',
    keys: 'Keys',
    reveal: 'Reveal the answer',
    boardAsText: 'The board as text',
    boardRole: 'board',
    less: (name: string) => `Decrease: ${name}`,
    more: (name: string) => `Increase: ${name}`,
    progress: 'Progress',
    counting: 'Counting',
    timeLeft: (time: string) => `about ${time} left`,
    stop: 'Stop',
    stopped: 'Stopped',
    resume: 'Carry on',
    retry: 'Try again',

    clear: 'Clear',
    reset: (name: string) => `Reset ${name}`,
    workerReplaced: 'A worker stopped unexpectedly. It was replaced, and its work was redone.',
    faults: {
      died: 'A worker stopped unexpectedly and was replaced, but the work could not be finished.',
      blocked:
        'Web Workers are blocked here. The page’s Content Security Policy needs: worker-src blob:',
    },
    wasmBlocked:
      "WebAssembly could not start. If the page has a Content Security Policy, it needs: script-src 'wasm-unsafe-eval'",
  },
  {
    title: 'Boardcover：皇后的控制力与棋盘覆盖',
    puzzles: '问题',
    views: '视图',
    viewNames: { solve: '求解', steps: '单步', play: '动手', table: '总表', check: '检查' },
    otherLanguage: 'English',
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
    stop: '停止',
    stopped: '已停止',
    resume: '继续',
    retry: '重试',

    clear: '清空',
    reset: (name) => `重置 ${name}`,
    workerReplaced: '一个工作线程意外停止，已经替换并重做了它的计算。',
    faults: {
      died: '一个工作线程意外停止并已替换，但计算未能完成。',
      blocked: '这里禁止使用 Web Worker。页面的内容安全策略（CSP）需要加上：worker-src blob:',
    },
    wasmBlocked:
      "WebAssembly 无法启动。如果页面设置了内容安全策略（CSP），需要加上：script-src 'wasm-unsafe-eval'",
  },
);
