import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { exported, initialisedFolder, serving } from '#support/cli.ts';
import { startMailServer } from '#support/mail.ts';
import { readBarcode } from '#support/pictures.ts';
import { button, expectPresentable, openBrowser, signIn } from '#support/screens.ts';

const ONBOARDING = [
  'Your profile',
  'Meet the right people',
  'Be found',
  'Stay in the loop',
  'Your notifications',
  'Video chat',
  'Your privacy',
];
const NEW_PASSWORD = 'another good one';

async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).filter({ visible: true }).fill(value);
}

const choosePassword = (page: Page, again = NEW_PASSWORD) =>
  fill(page, { 'New password': NEW_PASSWORD, 'Confirm password': again });

const isInside = (url: URL) => !/^\/(auth|claim)/.test(url.pathname);

test('an admin sets up mail, a code and an invitation; a guest signs up and resets a password', async () => {
  const data = await initialisedFolder();
  const { match: origin } = await serving(['--data', data]);
  const { settings, received } = await startMailServer();
  async function mailAbout(subject: string) {
    const find = () => received.find((mail) => mail.subject?.includes(subject));
    await expect.poll(find).toBeDefined();
    return find()!;
  }
  const page = await openBrowser(origin);
  async function leaveFor(url: string) {
    await page.evaluate('localStorage.clear()');
    await page.goto(url);
  }
  await signIn(page);
  await page.waitForURL(isInside);

  await page.goto(`${origin}/admin/mail`);
  await page.getByText('No mail is being sent').waitFor();
  await page.getByLabel('Encryption').selectOption('none');
  await fill(page, {
    Server: settings.mailHost,
    Port: String(settings.port),
    'Sender’s address': settings.sender,
    'User name': settings.mailUser,
    Password: 'wrong',
  });
  await button(page, 'Save and send a test').click();
  await page.getByText(/was not sent.*535 Wrong user or password/).waitFor();
  await expectPresentable(page, 'mail-settings');
  await fill(page, { Password: settings.password! });
  await button(page, 'Save and send a test').click();
  await page.getByText('The server accepted a test message').waitFor();

  await page.goto(`${origin}/admin/codes`);
  await button(page, 'New codes').click();
  await fill(page, { 'Your own code (optional)': 'press-2027' });
  await button(page, 'Create').click();
  await page.getByText('0 of 1 used').waitFor();
  await expectPresentable(page, 'codes');

  await page.goto(`${origin}/admin/staff`);
  await button(page, 'Invite someone').click();
  await fill(page, { Email: 'dora@example.com' });
  await button(page, 'Send the invitation').click();
  await button(page, 'Get a link').waitFor();
  await expectPresentable(page, 'staff');
  await button(page, 'Get a link').click();
  await button(page, 'Copy').click();
  await page.getByText('The link is copied').waitFor();
  await page.goto(await page.getByRole('textbox', { name: 'Invitation link' }).inputValue());
  await button(page, 'Sign out').click();
  await page.getByText('Your role at Test Conf: Desk staff').waitFor();

  await leaveFor(`${origin}/auth/signup?code=press2027`);
  await fill(page, { 'First name': 'Ada', 'Last name': 'Quillfeather', Email: 'ada@example.com' });
  await fill(page, { 'New password': 'the first one', 'Confirm password': 'something else' });
  await button(page, 'Sign up').click();
  await page.getByText('The passwords do not match').waitFor();
  await expectPresentable(page, 'sign-up');
  await fill(page, { 'Confirm password': 'the first one' });
  await button(page, 'Sign up').click();
  await page.waitForURL(isInside);
  const ticketMail = await mailAbout('Your ticket');
  expect(ticketMail.recipients).toEqual(['ada@example.com']);
  await button(page, 'Get started').click();
  for (const title of ONBOARDING) {
    await page.getByRole('heading', { name: title, level: 1 }).waitFor();
    if (title === 'Your privacy') {
      await page.getByLabel('I have read and accept').check();
      await page.getByLabel('Refuse', { exact: true }).check();
    }
    await button(page, 'Continue').click();
  }
  await button(page, 'Finish').click();
  await page.getByRole('link', { name: 'My badge' }).first().click();
  const qr = await page.getByRole('img', { name: 'QR code of your ticket' }).screenshot();
  expect(await exported('attendees', data)).toMatchObject([{ code: readBarcode(qr) }]);

  await leaveFor(`${origin}/auth/login`);
  await signIn(page, 'ada@example.com', 'forgotten');
  await page.getByText('Incorrect Password. Please try again or use Reset Password.').waitFor();
  await page.getByRole('link', { name: 'Reset Password' }).click();
  await page.getByRole('heading', { name: 'Reset your password' }).waitFor();
  await fill(page, { Email: 'ada@example.com' });
  await button(page, 'Send me the link').click();
  await page.getByText('Check your mail').waitFor();
  const { link } = await mailAbout('Reset your password');
  await page.goto(link);
  await choosePassword(page);
  await expectPresentable(page, 'new-password');
  await button(page, 'Save and sign in').click();
  await page.waitForURL(isInside);
  await page.goto(link);
  await page.getByText('This link no longer works').waitFor();
});
