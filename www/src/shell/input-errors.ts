// Words the core's reasons for refusing a value.

import { type Language, textIn } from '../locales';
import type { ParamError, ParamName, Refusal } from './core';
import { word } from './formats';

export function describeCause(lang: Language, cause: Refusal): string {
  return word(textIn(lang).errors.causes, cause);
}

export function describeError(lang: Language, error: ParamError): string {
  const { param, value, cause, needsAdvice } = error;
  const text = textIn(lang).errors;
  const allowed: Partial<Record<ParamName, string>> = needsAdvice ? text.allowed(param.most) : {};
  return `${text.sentence(param.name, value, describeCause(lang, cause))} ${allowed[param.name] ?? ''}`.trim();
}
