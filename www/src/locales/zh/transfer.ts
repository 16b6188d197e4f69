import type { Messages } from '..';

export const transfer: Messages['transfer'] = {
  copied: '已复制',
  title: '请从这里复制',
  clipboardBlocked: '这里无法使用剪贴板。文本已选中，可以直接复制。',
  textBlocked: (name) => `这里可能禁止下载。如果下载没有开始，请复制下面的文本并保存为 ${name}。`,
  imageBlocked: (name) => `这里可能禁止下载。如果下载没有开始，请复制这张图片或另存为 ${name}。`,
  fileBlocked: (name) => `这里可能禁止下载。如果下载没有开始，请用浏览器打开完整页面获取 ${name}。`,
};
