import type { Messages } from '..';

export const share: Messages['share'] = {
  share: '分享',
  title: '分享、嵌入或导出',
  copyLink: '复制链接',
  fullPage: '打开完整页面',
  exercise: '用作练习，让学生作答',
  preview: '学生看到的内容',
  isLocal:
    '这个地址只在你的电脑上有效，别人打不开链接和框架。请填写已发布页面的地址，或者发送 HTML 文件。',
  hasNoAddress: '这幅图没有可以链接的页面。请填写已发布页面的地址，或者发送 HTML 文件。',
  badAddress: '这不是网址。例如：https://example.org/boardcover/。',
  publicAddress: 'Boardcover 的公开地址',
  link: '链接',
  iframe: '框架，适用于能插入 HTML 的网站',
  element: '元素，需把 boardcover.js 放在页面旁',
  copy: '复制',
  copyOf: (what) => `复制：${what}`,
  files: '可离线使用的文件',
  savePage: '下载为单个 HTML 文件',
  pictures: '导出棋盘',
  formats: { svg: 'SVG', png: 'PNG', tikz: 'TikZ', text: '文本' },
  howToOpen:
    '脚本没有运行时，这里只显示静态图片。要动手操作，请在电脑上用浏览器打开这个文件。iPhone 和 iPad 的文件预览不运行脚本，请改向发送者索取链接。',
  steps: {
    title: '导出一段步骤',
    from: '起始步',
    to: '结束步',
    sheet: '打印用步骤图',
    gif: 'GIF 动图',
    making: '正在绘制各步',
    step: (step) => `第 ${step} 步`,
    badRange: '请填写两个整数，较小的在前。',
    tooMany: (most) => `一次最多导出 ${most} 步。`,
    pastTheEnd: '这些步骤超出了最后一步。',
  },
  mendFirst: '改正错误的值之后才能导出棋盘。',
};
