// Reads what a worker sends back. A program can take its worker over, so no shape is trusted.
import type { Recording } from '../shell/core';
import {
  type Compiled,
  MOST_OUTPUT_MEBIBYTES,
  MOST_TRACE_BYTES,
  NOTE_KINDS,
  type Note,
  type Ran,
} from './protocol';

const LONGEST_DETAIL = 300;
const MOST_NOTES = 20;
/** As much of standard error, and of an output that was cut off, as is worth showing. */
const SHOWN_CHARACTERS = 1 << 16;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

function readNote(value: unknown): Note {
  const { kind, line, detail } = Object(value);
  return {
    kind: NOTE_KINDS.includes(kind) ? kind : 'exception',
    line: Number.isInteger(line) && line > 0 ? line : undefined,
    detail: textOf(detail).slice(0, LONGEST_DETAIL),
  };
}

export function readCompiled(value: unknown): Compiled {
  const { isBuilt, notes } = Object(value);
  return {
    isBuilt: isBuilt === true,
    notes: Array.isArray(notes) ? notes.slice(0, MOST_NOTES).map(readNote) : [],
  };
}

function readRecording(value: unknown): Recording | undefined {
  const { events, texts, isCut } = Object(value);
  if (!(events instanceof Uint8Array) || !Array.isArray(texts)) return undefined;
  const bytes = texts.reduce((sum, text) => sum + textOf(text).length + 1, events.length);
  return bytes > 2 * MOST_TRACE_BYTES
    ? undefined
    : { events, texts: texts.map(textOf), isCut: isCut === true };
}

export function readRan(value: unknown): Ran {
  const ran = Object(value);
  const output = textOf(ran.output);
  const isTooLong = output.length > MOST_OUTPUT_MEBIBYTES << 20;
  const note = isTooLong ? readNote({ kind: 'output' }) : ran.note ? readNote(ran.note) : undefined;
  const isCutOff = note?.kind === 'time' || note?.kind === 'output';
  const { name, count } = Object(ran.calls);
  return {
    output: isCutOff ? output.slice(0, SHOWN_CHARACTERS) : output,
    errors: textOf(ran.errors).slice(-SHOWN_CHARACTERS),
    hasRead: ran.hasRead === true,
    onlyRead: [0, 1, 2].find((count) => count === ran.onlyRead),
    note,
    recording: ran.recording && readRecording(ran.recording),
    calls:
      count >= 1 && Number.isFinite(count)
        ? { name: textOf(name).slice(0, LONGEST_DETAIL), count }
        : undefined,
  };
}
