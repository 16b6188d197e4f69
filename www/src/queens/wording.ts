// Sentences about the question and the board, shared by every queens view.

import { type Language, textIn } from '../locales';
import { core, type Size, type Square, type Squares } from '../shell/core';
import { sameSquare, sizeName, squareName } from '../shell/formats';

export function describeBoard(lang: Language, size: Size, queens: Squares): string {
  return textIn(lang).queens.board(sizeName(size), queens.map(squareName));
}

/** What stands on `square`, or who controls it. */
export function describeSquare(lang: Language, queens: Squares, square: Square): string {
  const [text, name] = [textIn(lang).queens, squareName(square)];
  if (queens.some((queen) => sameSquare(queen, square))) return text.queenControls(name);
  const controllers = core.controllers(queens, square).map(squareName);
  return controllers.length > 0 ? text.controlledBy(name, controllers) : text.open(name);
}
