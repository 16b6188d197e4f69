import { expect, test } from 'vitest';
import { isLocal, typedAddress } from '../../src/share/addresses';
import { elementSnippet, iframeSnippet } from '../../src/share/snippets';

test.each([
  [' example.org/boardcover/ ', 'https://example.org/boardcover/'],
  ['example.org:8080', 'https://example.org:8080/'],
  ['HTTP://Example.org', 'http://example.org/'],
  ['javascript:alert(1)', undefined],
  ['file:///notes/index.html', undefined],
  ['my course page', undefined],
  ['', undefined],
  ['index.html', undefined],
  ['hello', undefined],
  ['notes.docx', undefined],
  ['notes.md', undefined],
  ['1.5', undefined],
  ['10.0.0.5:8080/x', 'https://10.0.0.5:8080/x'],
  ['cs.example.edu.cn/a.b/', 'https://cs.example.edu.cn/a.b/'],
  ['https//example.org', undefined],
])('the typed address "%s" is read as %s', (typed, address) => {
  expect(typedAddress(typed)?.href).toBe(address);
});

test.each([
  ['file:///notes/index.html', true],
  ['http://127.0.0.1:8080', true],
  ['http://[::1]', true],
  ['http://notes.localhost', true],
  ['https://localhost.example.org', false],
])('%s is local: %s', (address, expected) => {
  expect(isLocal(new URL(address))).toBe(expected);
});

test('markup in a value or a title stays text in both snippets', () => {
  const markup = '"\'></script><b>$&';
  const page = new URL('https://example.org/');
  const tags = (snippet) => snippet.match(/<\/?[\w-]+/g).join('');
  expect(tags(iframeSnippet(page, { n: markup }, markup))).toBe('<iframe</iframe');
  expect(tags(elementSnippet(page, { n: markup }, markup, ''))).toBe(
    '<script</script<board-cover<img</board-cover',
  );
});
