import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exported, foyer, initialisedFolder, runningFoyer } from '#support/cli.ts';
import { scan } from '#support/electron.ts';
import { guestListFixture, scratchFolder } from '#support/folders.ts';
import { button, expectPresentable, openApp, signIn } from '#support/screens.ts';
import { startZebra } from '#support/zebra.ts';

/** X key codes of a US keyboard, row by row. */
const US_ROWS: [number, string, string][] = [
  [10, '1234567890-=', '!@#$%^&*()_+'],
  [24, 'qwertyuiop[]', 'QWERTYUIOP{}'],
  [38, "asdfghjkl;'", 'ASDFGHJKL:"'],
  [52, 'zxcvbnm,./', 'ZXCVBNM<>?'],
];
const [SHIFT, ENTER, CAPS_LOCK] = ['50', '36', '66'];

/** Presses keys by position on the X server, as a scanner set to the US layout does. */
function pressAsUsScanner(code: string) {
  const keys = code.split('').map((character) => {
    const [first, plain, shifted] = US_ROWS.find((row) => (row[1] + row[2]).includes(character))!;
    return plain.includes(character)
      ? String(first + plain.indexOf(character))
      : `${SHIFT}+${first + shifted.indexOf(character)}`;
  });
  execFileSync('xdotool', ['key', '--delay', '4', ...keys, ENTER]);
}

test('foyer desk --kiosk says "ready", then admits and prints real keystrokes under any layout', async () => {
  const layouts = ['us', 'it', 'de', 'fr', 'caps'];
  const codeFor = (layout: string) => `TKT-9f3a_Zy/04:${layout}m=`;
  const list = join(scratchFolder(), 'guests.csv');
  writeFileSync(
    list,
    `Name,Code\n${layouts.map((layout) => `Guest ${layout},${codeFor(layout)}`).join('\n')}`,
  );
  const data = await initialisedFolder(list);
  const zebra = await startZebra();
  onTestFinished(zebra.switchOff);

  const kiosk = await runningFoyer(
    ['desk', '--data', data, '--kiosk', '--printer', zebra.address],
    /^ready\n$/,
  );
  // With no window manager, nothing else gives the window the keyboard.
  execFileSync('xdotool', [
    'search',
    '--all',
    '--sync',
    '--onlyvisible',
    '--pid',
    String(kiosk.pid),
    '--name',
    '.',
    'windowfocus',
    '--sync',
  ]);
  onTestFinished(() => void execFileSync('setxkbmap', ['us']));
  for (const [index, layout] of layouts.entries()) {
    execFileSync('setxkbmap', [layout === 'caps' ? 'us' : layout]);
    if (layout === 'caps') execFileSync('xdotool', ['key', CAPS_LOCK]);
    pressAsUsScanner(`]Q1${codeFor(layout)}`);
    if (layout === 'caps') execFileSync('xdotool', ['key', CAPS_LOCK]);
    await expect.poll(() => zebra.jobs.length, { message: layout }).toBe(index + 1);
  }
  await expect
    .poll(() => exported('scans', data))
    .toMatchObject(
      layouts.map((layout) => ({ code: codeFor(layout), verdict: 'admitted', station: 'Kiosk 1' })),
    );
  expect(await kiosk.stop()).toBe(0);
});

test('a kiosk welcomes, forgets, sends trouble to the desk, and has none of its powers', async () => {
  const data = await initialisedFolder(guestListFixture('excel-it-ansi.csv'));
  const zebra = await startZebra();
  onTestFinished(zebra.switchOff);
  const { page, kill } = await openApp(data, '--kiosk', `--printer=${zebra.address}`);
  const shows = (text: string) => page.getByText(text).waitFor();
  await shows('Scan your ticket');
  await expectPresentable(page, 'kiosk');
  for (const call of [
    "'desk.search', 'maria'",
    "'desk.signIn', { accessToken: '' }",
    "'print.settings'",
  ]) {
    expect(await page.evaluate(`foyer.call(${call})`)).toMatchObject({
      code: 'error.access_denied',
    });
  }

  await scan(page, '000124');
  await shows('Welcome, Maria Chiara!');
  await page.getByRole('img', { name: 'Your badge' }).waitFor();
  await expectPresentable(page, 'kiosk-welcome');
  await scan(page, '000126');
  await shows('This ticket is no longer valid');
  expect(await page.locator('body').innerText()).not.toContain('Noè');

  zebra.fault = 'paper-out';
  await button(page, 'Italiano').click();
  await scan(page, '000123');
  await shows('Ritira il tuo badge al banco accrediti');
  await shows('Questo totem è fuori servizio');
  await expectPresentable(page, 'kiosk-out-of-service');

  await kill();
  zebra.fault = null;
  const desk = (await openApp(data)).page;
  await signIn(desk);
  await desk.getByText('2 of 5 checked in').waitFor();
  await scan(desk, '000123');
  await button(desk, 'Print badge').click();
  await expect.poll(() => zebra.jobs.length).toBe(2);
});

test('a kiosk on a folder with no event says so and exits', async () => {
  expect(await foyer(['desk', '--kiosk', '--data', scratchFolder()])).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringContaining('no event here'),
  });
});
