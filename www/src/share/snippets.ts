// What a teacher pastes into notes. Notes keep these for years, so they use only the contract.
import { attributeList } from '../shell/markup';
import { linkTo, type Params } from '../shell/params';

/** A compact view fits this from 320 px wide; its board takes up any slack. */
const FRAME_HEIGHT = 620;

export function iframeSnippet(page: URL, params: Params, title: string): string {
  return `<iframe${attributeList({
    src: linkTo(page.href, { ...params, embed: '1' }),
    title,
    width: '100%',
    height: FRAME_HEIGHT,
    style: 'border:0',
    loading: 'lazy',
    allow: 'clipboard-write; fullscreen',
  })}></iframe>`;
}

/** `picture` is an image's data URL, shown where scripts do not run. */
export function elementSnippet(
  page: URL | undefined,
  params: Params,
  title: string,
  picture: string,
): string {
  const attributes = attributeList({ ...params, embed: '1', page: page && linkTo(page.href, {}) });
  const fallback = `<img${attributeList({ alt: title, src: picture })}>`;
  return `<script src="boardcover.js"></script>\n<board-cover${attributes}>\n${fallback}\n</board-cover>`;
}
