// How a text was read, or why it could not be, in words.

import { type Language, textIn } from '../../locales';
import type { AnswerReading, Unreadable } from '../../shell/core';
import { word } from '../../shell/formats';

export function describeReading(lang: Language, reading: AnswerReading): string {
  return textIn(lang).trominoCheck.readAs(
    reading,
    [...new Set([reading.firstLine, reading.lastLine])].join('–'),
  );
}

export function describeUnreadable(lang: Language, cause: Unreadable): string {
  return word(textIn(lang).trominoCheck.readErrors, cause);
}
