import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { colourPicture, textOf } from '#support/badges.ts';
import { startCongress } from '#support/congress.ts';
import { button, expectPresentable, openBrowser, signIn } from '#support/screens.ts';

test('an admin corrects a missing exit, signs the certificate, and anyone checks its code', async () => {
  const { event, admin } = await startCongress();
  const page = await openBrowser(event.origin, { timezoneId: 'Asia/Tokyo' });
  await signIn(page, admin.email);
  await page.getByRole('link', { name: 'Attendance' }).click();
  await page.getByText('Qualified: 2').waitFor();
  await expectPresentable(page, 'attendance');

  await button(page, 'Edit the course').click();
  await page.getByLabel('Minutes of grace').fill('11');
  await expectPresentable(page, 'attendance-course');
  await button(page, 'Save').click();
  await page.getByText('Qualified: 3').waitFor();

  await page.getByRole('link', { name: 'Design the certificate' }).click();
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'signed.png', mimeType: 'image/png', buffer: colourPicture() });
  await page.getByText('Unsaved').waitFor();
  await expectPresentable(page, 'attendance-design');
  await button(page, 'Save').click();
  await page.getByText('Unsaved').waitFor({ state: 'detached' });
  await page.goBack();

  await page.getByText('Missing exit: 1').click();
  await button(page, "Dario D'Elia").click();
  await button(page, 'Add an entry or an exit').click();
  await page.getByRole('dialog').getByLabel('When').fill('2026-03-28T17:00');
  await page.getByLabel('Reason').fill('Signed the sheet');
  await button(page, 'Save').click();
  await page.getByText('10:00 of 10:00 hours').waitFor();
  await expectPresentable(page, 'attendance-person');
  const download = page.waitForEvent('download');
  await button(page, 'Download the PDF').last().click();
  const pdf = readFileSync(await (await download).path());
  expect(pdf.includes('/Subtype /Image')).toBe(true);

  const visitor = await openBrowser(`${event.origin}/certificate`);
  await visitor.getByRole('textbox').fill(/code (\S+)/.exec(textOf(pdf))![1]!);
  await visitor.keyboard.press('Enter');
  await visitor.getByText("issued to Dario D'Elia").waitFor();
  await expectPresentable(visitor, 'attendance-confirm');
});
