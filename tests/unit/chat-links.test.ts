import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLinks } from '#shared/chat-links.ts';

const linksIn = (message: string) =>
  splitLinks(message).flatMap(({ text, isLink }) => (isLink ? text : []));

test.each([
  ['See https://example.com/a?b=1#c.', ['https://example.com/a?b=1#c']],
  ['(http://example.com/a), HTTPS://example.org!', ['http://example.com/a', 'HTTPS://example.org']],
  ['https://example.com/Foyer_(room)', ['https://example.com/Foyer_(room)']],
  ['«https://example.com/è»', ['https://example.com/è']],
  ['<a href="https://example.com">x</a>', ['https://example.com']],
  ['https://example.com/\u202Egpj.exe', ['https://example.com/']],
  ['javascript:alert(1) mailto:a@example.com foyer://app ftp://example.com', []],
  ['https://example.com@example.org https://... http://', []],
])('the links in %j', (message, links) => {
  expect(linksIn(message)).toEqual(links);
});

test('the pieces of a message are the message, and each link is a web address', async () => {
  const part = fc.oneof(fc.constantFrom('http://', 'https://a.b', '(', ')', '.', ' '), fc.string());
  await fc.assert(
    fc.property(fc.array(part), (parts) => {
      const message = parts.join('');
      expect(
        splitLinks(message)
          .map(({ text }) => text)
          .join(''),
      ).toBe(message);
      for (const link of linksIn(message)) expect(new URL(link).protocol).toMatch(/^https?:$/);
    }),
    { seed: 16 },
  );
});
