// Numbers, squares and sizes as text, for the messages and the parameters.

import type { Count, Size, Spot, Square } from './core';

/** Words an enum of the core: one message for each `kind`, given that variant's data. */
export type Wording<Enum extends { kind: string }, Text = string> = {
  [Kind in Enum['kind']]: (variant: Extract<Enum, { kind: Kind }>) => Text;
};

export function word<Enum extends { kind: string }, Text>(
  wording: Wording<Enum, Text>,
  variant: Enum,
): Text {
  return (wording[variant.kind as Enum['kind']] as (variant: Enum) => Text)(variant);
}

let numberFormat: Intl.NumberFormat | undefined;

/** `10,184,636` in every language. */
export function grouped(count: Count | number | bigint): string {
  // Made on first use, since loading Intl takes a moment.
  numberFormat ??= new Intl.NumberFormat('en');
  return numberFormat.format(BigInt(count));
}

export function squareName({ row, col }: Square): string {
  return `r${row + 1}c${col + 1}`;
}

/** A square in a student's program, which may be off the board. */
export function spotName([row, col]: Spot): string {
  return squareName({ row, col });
}

/** Squares as a parameter's value. */
export function squareList(squares: Square[]): string {
  return squares.map(squareName).join('-');
}

export function sizeName({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

/** A size as a parameter's value. */
export function sizeParam({ rows, cols }: Size): string {
  return rows === cols ? `${rows}` : `${rows}x${cols}`;
}

export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return a?.row === b?.row && a?.col === b?.col;
}

const MAX_QUOTED_LENGTH = 40;

export function quoted(text: string): string {
  return `“${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}”`;
}
