// Steps as a page of small numbered boards, for print.
import { core } from '../shell/core';
import { attributeList, escapeMarkup } from '../shell/markup';
import { type Subject, surfaceOf } from './files';
import type { Captioned } from './gif';

/** In CSS pixels. Four fit across A4 or Letter. */
const BOARD_WIDTH = 200;

const STYLE = `body{font:9pt/1.3 system-ui,sans-serif;max-width:190mm;margin:auto}
h1{font-size:13pt}
main{display:grid;grid-template-columns:repeat(auto-fill,minmax(38mm,1fr));gap:5mm}
figure{margin:0;break-inside:avoid;overflow-wrap:anywhere}
svg{width:100%;height:auto}
@media screen{body{padding:5mm}}`;

export async function sheetOf(
  frames: AsyncIterable<Captioned>,
  { title }: Subject,
  lang: string,
): Promise<Blob> {
  let figures = '';
  for await (const { board, heading, caption } of frames) {
    const svg = core.figureFile(
      board.source,
      surfaceOf(board, 2, BOARD_WIDTH),
      'svg',
      'light',
      board.label,
    );
    figures += `<figure>${svg}<figcaption><b>${escapeMarkup(heading)}</b><br>${escapeMarkup(caption)}</figcaption></figure>\n`;
  }
  const page = `<!doctype html>
<html${attributeList({ lang })}><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escapeMarkup(title)}</title><style>${STYLE}</style>
<h1>${escapeMarkup(title)}</h1><main>\n${figures}</main></html>\n`;
  return new Blob([page], { type: 'text/html' });
}
