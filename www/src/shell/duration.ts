// A length of time in the reader's language.
import type { Language } from '../locales';

const TIME_UNITS = [
  ['year', 31_557_600],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A rough duration, in its largest unit that comes to two or more. */
export function roughDuration(lang: Language, seconds: number): string {
  const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= 2 * length) ?? ['second', 1];
  const amount = Math.ceil(seconds / length);
  return new Intl.NumberFormat(lang, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumSignificantDigits: 2,
  }).format(amount);
}
