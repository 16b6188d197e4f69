// Words the core's reasons for refusing a value.

import { type Language, textIn } from '../locales';
import type { InputError, Param, ParamError } from './core';
import { word } from './formats';

export function describeCause(lang: Language, cause: InputError): string {
  return word(textIn(lang).errors.causes, cause);
}

export function describeError(lang: Language, { param, value, cause }: ParamError): string {
  // The general advice would offer a rectangle, or a k past this view's limit: the very mistake.
  const misleads =
    cause.kind === 'notAPowerOfTwo' || (param === 'k' && cause.kind === 'boardTooLarge');
  const advice: Partial<Record<Param, string>> = misleads ? {} : textIn(lang).errors.allowed;
  return `${textIn(lang).errors.sentence(param, value, describeCause(lang, cause))} ${advice[param] ?? ''}`.trim();
}
