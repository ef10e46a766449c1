import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { startLounge } from '#support/meetings.ts';
import { button, expectPresentable, openBrowser, signIn } from '#support/screens.ts';

const FAKE_DEVICES = [
  '--use-fake-device-for-media-stream=fps=5',
  '--allow-loopback-in-peer-connection',
  '--disable-features=WebRtcHideLocalIpsWithMdns',
];

/** Keeps the call on loopback, and keeps hold of its connections so that the test can break them. */
const ON_LOOPBACK = `window.lines = [];
  const hear = RTCPeerConnection.prototype.setRemoteDescription;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    lines.push(this);
    const kept = sdp.split('\\n').filter((line) => !line.startsWith('a=candidate') || line.includes(' 127.0.0.1 '));
    return hear.call(this, { type, sdp: kept.join('\\n') });
  }; null`;

const tileOf = (page: Page, name: string) => page.locator('figure', { hasText: name });

/** Frames keep coming, and they are the fake camera's green. */
async function expectPictureOf(page: Page, name: string) {
  const look = () =>
    tileOf(page, name)
      .locator('video')
      .evaluate((video: HTMLVideoElement) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        context.drawImage(video, 0, 0, 1, 1);
        const [red, green] = context.getImageData(0, 0, 1, 1).data;
        return green! > red! + 30 ? video.getVideoPlaybackQuality().totalVideoFrames : 0;
      });
  const patient = { timeout: 60_000 };
  await expect.poll(look, patient).toBeGreaterThan(0);
  await expect.poll(look, patient).toBeGreaterThan((await look()) + 2);
}

test(
  'two people see each other in their meeting, mute, chat, share a screen and come back after a break',
  { timeout: 240_000 },
  async () => {
    const { event, person, plan } = await startLounge();
    await plan();
    const [ada, bo] = [await person('Ada'), await person('Bo')];
    const id = await ada.request(bo, '10:00');
    await bo.accept(id);
    async function enter({ email }: typeof ada, flags: string[]) {
      const page = await openBrowser(event.origin, {
        flags: [...FAKE_DEVICES, ...flags],
        whole: true,
      });
      await signIn(page, email);
      await page.getByRole('navigation').first().waitFor();
      await page.goto(`${event.origin}/appointment/${id}`);
      await page.evaluate(ON_LOOPBACK);
      return page;
    }

    const first = await enter(ada, ['--use-fake-ui-for-media-stream']);
    await first.getByRole('heading', { name: 'Meeting with Bo' }).waitFor();
    await expectPictureOf(first, 'You');
    await button(first, 'Join the call').click();
    await first.getByText('Nobody else is here yet').waitFor();

    const second = await enter(bo, []);
    await second.getByText('You can join without a camera').waitFor();
    await expectPresentable(second, 'video-denied');
    await second.context().grantPermissions(['camera', 'microphone']);
    await button(second, 'Start camera').click();
    await button(second, 'Join the call').click();
    await Promise.all([expectPictureOf(first, 'Bo'), expectPictureOf(second, 'Ada')]);

    await tileOf(first, 'Bo · muted').waitFor();
    await button(second, 'Unmute').click();
    await tileOf(first, 'muted').waitFor({ state: 'detached' });
    await first.getByRole('textbox').fill('Can you see me?');
    await first.keyboard.press('Enter');
    await second.getByText('Can you see me?').waitFor();
    await expectPresentable(second, 'video-call');

    const before = await first.evaluate<number>('lines.length');
    await second.evaluate('lines.forEach((line) => line.close())');
    await expect
      .poll(() => first.evaluate('lines.length'), { timeout: 60_000 })
      .toBeGreaterThan(before);
    await Promise.all([expectPictureOf(first, 'Bo'), expectPictureOf(second, 'Ada')]);

    await button(first, 'Share screen').click();
    await tileOf(second, 'Ada · sharing a screen').waitFor();
    await button(first, 'Leave').click();
    await second.getByText('Nobody else is here yet').waitFor();
  },
);
