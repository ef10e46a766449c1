import { expect, test } from 'vitest';
import { isPublicAddress, isPushEndpoint } from '#server/app/notifications/push-guard.ts';
import { isOutsideLink } from '#shared/outside-links.ts';
import { stripMarkup, summaryOf, toNotification } from '#shared/push.ts';

const words = (list: string) => list.trim().split(/\s+/);

test('only addresses of the public internet may be pushed to', () => {
  const refused = words(`
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 172.31.255.255 192.168.1.1
    198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:127.0.0.1
    ::ffff:a00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1 example.com`);
  expect(refused.filter(isPublicAddress)).toEqual([]);
  const allowed = words(
    '9.255.255.255 11.0.0.0 172.32.0.1 100.128.0.1 223.1.1.1 2a00::1 2001:4860::1',
  );
  expect(allowed.filter(isPublicAddress)).toEqual(allowed);
});

test('a push endpoint is HTTPS to a name, however an address is spelt', () => {
  const refused = words(`
    http://push.example.com/a https://127.0.0.1/a https://2130706433/a https://0x7f.1/a
    https://127.0.0.1./a https://[::1]/a https://localhost/a https://a.localhost./a
    https://printer.local/a https://router/a https://me:pw@push.example.com/a file:///a nonsense`);
  expect(refused.filter(isPushEndpoint)).toEqual([]);
  expect(isPushEndpoint('https://wns2-db5p.push.example.com/w/?token=a%2B')).toBe(true);
});

test('only web and mail links leave the app', () => {
  const allowed = words('https://example.com/a?b#c HTTP://example.com mailto:help@example.com');
  expect(allowed.filter(isOutsideLink)).toEqual(allowed);
  const refused = words(`
    javascript:alert(1) file:///tmp/a smb://host/a foyer://app/ data:text/html,a //example.com
    https:example.com https://bank.example@example.com mailto: example.com`);
  expect([...refused, 'https://example.com/a\nb', ''].filter(isOutsideLink)).toEqual([]);
});

test.each([
  [
    '## Lunch\n\n- **Now** in the [yard](https://example.com)\n![map](/a.png)',
    'Lunch Now in the yard',
  ],
  ['<p>One</p><p>t<b class="x">wo</b><br/>_three_ `4`</p>', 'One two three 4'],
  [
    '2 < 3 > 1, 5 * 4 * 3, wifi_guest_net, <ada@example.com>',
    '2 < 3 > 1, 5 * 4 * 3, wifi_guest_net, <ada@example.com>',
  ],
])('markup is stripped, and nothing else: %j', (marked, plain) => {
  expect(stripMarkup(marked)).toBe(plain);
});

test('a summary never ends in half an emoji', () => {
  expect(summaryOf('🎉'.repeat(300))).toBe(`${'🎉'.repeat(239)}…`);
});

test('a notification is tagged by its message, or else by the time', () => {
  const message = { title: 'Hi', body: '<b>there</b>', base: '/e/1/1', path: '/chat' };
  expect(toNotification(message, 1234)).toEqual({
    title: 'Hi',
    body: 'there',
    data: { base: '/e/1/1', path: '/chat' },
    tag: 'foyer-1234',
    timestamp: 1234,
  });
  expect(toNotification({ ...message, id: 'm1' }, 1234).tag).toBe('m1');
});
