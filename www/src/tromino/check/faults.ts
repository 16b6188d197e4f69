// Faults and remarks in words.

import { type Language, textIn } from '../../locales';
import type { Count, Fault, Remark } from '../../shell/core';
import { squareName, word } from '../../shell/formats';

/** What every kind of fault has, with its squares written out. */
export interface Facts {
  label: string;
  at: string;
  count: Count;
}

export function describeFault(lang: Language, { cause, label, squares, count }: Fault): string {
  const at = textIn(lang).trominoCheck.squareList(
    squares.map(squareName),
    count === `${squares.length}`,
  );
  const mistake =
    'mistake' in cause && cause.mistake ? textIn(lang).trominoCheck.mistakes[cause.mistake] : '';
  return word(textIn(lang).trominoCheck.causes({ label, at, count }), cause) + mistake;
}

export function describeRemark(lang: Language, remark: Remark): string {
  return word(textIn(lang).trominoCheck.remarks, remark);
}
