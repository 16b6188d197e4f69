import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, nextLanguage, textIn } from '../../src/locales';
import { counted, listed } from '../../src/locales/en/grammar';
import { roughDuration } from '../../src/shell/duration';
import { grouped } from '../../src/shell/formats';

test('every folder is a language, and the button reaches each in turn', () => {
  const folders = readdirSync('www/src/locales').filter((name) => name !== 'index.ts');
  expect(LANGUAGES.toSorted()).toEqual(folders.toSorted());
  expect(LANGUAGES.map(nextLanguage)).toEqual([...LANGUAGES.slice(1), LANGUAGES[0]]);
});

const namesIn = (messages) =>
  Object.entries(messages).flatMap(([name, message]) =>
    message.constructor === Object ? namesIn(message).map((inner) => `${name}.${inner}`) : name,
  );

// The type checker finds the same, unless a folder's index leaves out `satisfies Messages`.
test.each(LANGUAGES)('%s has every message', (lang) => {
  expect(namesIn(textIn(lang)).toSorted()).toEqual(namesIn(textIn('en')).toSorted());
});

test('English counts and lists', () => {
  expect([0, '1', 1200n].map((count) => counted(count, 'way'))).toEqual([
    '0 ways',
    '1 way',
    '1,200 ways',
  ]);
  expect(listed(['r1c1', 'r2c3', 'r4c4'])).toBe('r1c1, r2c3 and r4c4');
});

test('a count past 2^53 keeps every digit', () => {
  expect(grouped('384307168202282325')).toBe('384,307,168,202,282,325');
});

test.each([
  [0.2, '1 second'],
  [119, '120 seconds'],
  [120, '2 minutes'],
  [3 * 86_400, '3 days'],
])('%d seconds are about %s', (seconds, words) => {
  expect(roughDuration('en', seconds)).toBe(words);
});
