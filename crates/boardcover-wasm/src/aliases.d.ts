// The types that no derive gives. All others come from their Rust definitions.

export type ParamName = import('./constants').ParamName;
export type PuzzleName = import('./constants').PuzzleName;
export type ViewName = import('./constants').ViewName;

// Rust's own types, so that a binding's signature reads the same in both languages.
export type Option<T> = T | undefined;
export type Result<T, E> = { Ok: T } | { Err: E };
export type Vec<T> = T[];
export type String = string;
export type bool = boolean;
export type u32 = number;
export type usize = number;
export type f64 = number;
export type ByteBuf = Uint8Array;
export type Pair = [string, string];
export type Spot = [row: number, col: number];
export type Point = [x: number, y: number];

export type Refusal = OwnRefusal | InputError;
/** A link always gives the board and M. */
export type QueensQuestion = Required<AnyQueensQuestion>;
