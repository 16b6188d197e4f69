// The serde forms of the core crate's types, which knows nothing of TypeScript. Those of
// boardcover-views are derived.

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
export type Point = [x: number, y: number];

export type Count = string;
export type Size = { rows: number; cols: number };
export type Square = { row: number; col: number };
export type Squares = Square[];
export type InputError =
  | { kind: 'empty' }
  | { kind: 'notANumber' }
  | { kind: 'negative' }
  | { kind: 'fractional' }
  | { kind: 'tooLarge'; most: Count }
  | { kind: 'tooSmall'; least: Count }
  | { kind: 'notASize' }
  | { kind: 'boardTooLarge'; most: number }
  | { kind: 'tooLargeToCount'; shorter: number; longer: number }
  | { kind: 'notASquare'; text: string }
  | { kind: 'countedFromZero' }
  | { kind: 'offBoard'; square: Square; size: Size }
  | { kind: 'repeatedSquare'; square: Square }
  | { kind: 'fixedWithSymmetry' }
  | { kind: 'notAPiece'; text: string };

export type Refusal = OwnRefusal | InputError;

export type Problem = { size: Size; attacks: boolean; unique: boolean; fixed: Squares };
export type Amount = { exactly: number } | 'fewest';
export type Line = 'row' | 'column' | 'diagonal' | 'antiDiagonal';
export type Obstacle =
  | { kind: 'fixedConflict'; first: Square; second: Square }
  | { kind: 'tooManyFixed'; fixed: number }
  | { kind: 'noQueens' }
  | { kind: 'tooFewSquares'; squares: number }
  | { kind: 'tooFewLines'; line: Line; lines: number }
  | { kind: 'fixedLeaveOpen'; first: Square; open: number }
  | { kind: 'noRoom'; room: number }
  | { kind: 'tooFewQueens'; emptyRows: number; emptyCols: number; rim: number; reach: number };
export type CountGoal = { count: Amount } | 'row' | { heat: number };
export type CountJob = { queens: number };
export type CountTask = unknown;
export type CountTally = Count[];
export type CountSlice = { tally: CountTally; share: number; rest: CountTask[] };
export type CountAnswer = { queens?: number; count: Count; parts: Count[] };
export type CountOutcome = { done: CountAnswer } | { next: CountJob };
export type BrowseGoal =
  | { after: { from: Squares; count: number } }
  | { before: { from: Squares; count: number } }
  | { nth: Count }
  | { rank: Squares };
export type BrowseRequest = { problem: Problem; queens: number; goal: BrowseGoal };
export type Placement = { queens: Squares; classSize: number };
export type BrowseSlice = {
  found: Placement[];
  index?: Count;
  progress: number;
  rest?: BrowseRequest;
};

export type Board = { size: Size; hole?: Square };
export type Shape = 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight';
export type Piece = { origin: Square; shape: Shape };
export type NoTiling =
  | { kind: 'area'; squares: Count }
  | { kind: 'sideOfOne' }
  | { kind: 'threeByOdd' }
  | { kind: 'badHole' };
export type Remedies = { withoutHole: boolean; hole?: Square; sideAsPower?: number };
export type Sweep = unknown;

export type QueensQuestion = { size: Size; amount: Amount; attacks: boolean };
/** With no board and no M, the answer must be a table. */
export type AnyQueensQuestion = QueensQuestion | { attacks: boolean };
export type Case = { size: Size; queens: number; attacks: boolean };
export type Counted = { case: Case; count: Count };
export type QueensVerdict = {
  case: Case;
  reading: QueensReading;
  faults: QueensFault[];
  faultCount: number;
  first?: Squares;
  remark?: QueensRemark;
};
export type QueensRemark =
  | { kind: 'oneOf'; count?: Count }
  | { kind: 'rightFor'; case: Case }
  | { kind: 'clashes'; line?: Line }
  | { kind: 'onlyOpen' }
  | { kind: 'onlyRepeats' }
  | { kind: 'onlyMissing'; count?: Count };
export type Diagnosis = { matches: { mistake: QueensMistake; example?: Example }[] };
export type QueensReading = {
  form?: QueensForm;
  placements: number;
  count?: string;
  cases: number;
};
export type QueensForm = 'columns' | 'boards' | 'pairs' | 'squares';
export type QueensFault = { flaw: Flaw; line?: number; case: Case; queens?: Squares };
export type Flaw =
  | { kind: 'wrongCount'; found: string; expected: Count }
  | { kind: 'noRightCount'; found: string[]; expected: Count }
  | { kind: 'offBoard' }
  | { kind: 'wrongNumber' }
  | { kind: 'attack'; pair: [Square, Square] }
  | { kind: 'open'; square: Square }
  | { kind: 'repeat'; first: number }
  | { kind: 'missing'; count?: Count };
export type Evidence = { case: Case; expected: Count; found: Count };
export type Example = { evidence: Evidence; queens: Squares; isExtra: boolean };
export type QueensMistake =
  | 'counted-twice'
  | 'every-order'
  | 'unique'
  | 'at-most-m'
  | 'no-skip'
  | 'attacks'
  | 'last-row-lost'
  | 'abs-diagonal'
  | 'cover-one-diagonal'
  | 'cover-off-by-one'
  | 'no-cover-test'
  | 'one-diagonal'
  | 'no-diagonals';
export type QueensUnreadable =
  | { kind: 'empty' }
  | { kind: 'tooLong' }
  | { kind: 'noAnswer' }
  | { kind: 'noTable' }
  | { kind: 'badTableLine'; line: number }
  | { kind: 'otherCases'; asked: Case }
  | { kind: 'tooSlow'; line: number; case: Case }
  | { kind: 'source'; line: number }
  | { kind: 'unclear'; line: number }
  | { kind: 'severalCounts'; first: number; second: number }
  | { kind: 'crashed'; line: number };

export type CheckQuestion = { size?: Size; namesHole: boolean; hole?: Square; longestSide: number };
export type Verdict = {
  size: Size;
  hole?: Square;
  guessedHole?: Square;
  pieces: Count;
  faults: Fault[];
  faultCount: Count;
  divideAndConquer?: boolean;
  remark?: Remark;
  mistakes: Mistake[];
  firstWrongCall?: TilingCall;
};
export type TilingCall = {
  origin: Square;
  side: number;
  hole: Square;
  number: number;
  piece: Square[];
};
export type Fault = { cause: Cause; label: string; squares: Square[]; count: Count };
export type Cause =
  | { kind: 'ragged'; row: number; length: number; usual: number }
  | { kind: 'straight' }
  | { kind: 'scattered' }
  | { kind: 'wrongCount' }
  | { kind: 'stray'; piece: Square }
  | { kind: 'reused' }
  | { kind: 'uncovered' }
  | { kind: 'holeSharesLabel' }
  | { kind: 'extraHole'; hole?: Square }
  | { kind: 'missingHole' }
  | { kind: 'overlap'; other: string }
  | { kind: 'offBoard' }
  | { kind: 'mixedUpPieces'; mistake: Mistake }
  | { kind: 'wrongSize'; found: Size; asked: Size; mistake?: Mistake }
  | { kind: 'wrongHole'; asked?: Square; mistake?: Mistake };
export type Mistake =
  | 'swapped'
  | 'fromZero'
  | 'swappedFromZero'
  | 'counterByValue'
  | 'counterNotSaved'
  | 'boundary'
  | 'wrongCorner'
  | 'quadrantSkipped'
  | 'stopsEarly';
export type Remark =
  { kind: 'colours' } | { kind: 'backgroundAsPiece'; label: string; corner: Square };
export type AnswerReading = {
  form: Form;
  firstLine: number;
  lastLine: number;
  columnHeader: boolean;
  rowHeader: boolean;
  otherGrids: number;
};
export type Form =
  | 'spaces'
  | 'tabs'
  | 'commas'
  | 'semicolons'
  | 'table'
  | 'lists'
  | 'characters'
  | 'columns'
  | 'pieces';
export type Unreadable =
  | { kind: 'empty' }
  | { kind: 'noGrid' }
  | { kind: 'tooLarge'; error: InputError }
  | { kind: 'flat'; line: number }
  | { kind: 'elided'; line: number }
  | { kind: 'runTogether'; line: number }
  | { kind: 'notAPiece'; line: number }
  | { kind: 'gridOrPieces'; line: number }
  | { kind: 'severalGrids'; first: number; second: number }
  | { kind: 'unclear'; line: number }
  | { kind: 'kindsOfPiece'; line: number }
  | { kind: 'queens' }
  | { kind: 'source'; line: number }
  | { kind: 'crashed'; line: number };
