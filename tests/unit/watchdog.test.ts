import { expect, onTestFinished, test, vi } from 'vitest';
import { watchForHang } from '#main/shell/watchdog.ts';
import { HOUR, MINUTE } from '#shared/time.ts';

test('a hub is called hung after a minute of silence, once, and not for a laptop that has slept', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [ping, onHung] = [vi.fn<() => Promise<void>>(async () => {}), vi.fn<() => void>()];
  onTestFinished(watchForHang(ping, onHung));
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  ping.mockReturnValue(new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(MINUTE / 2);
  vi.setSystemTime(Date.now() + HOUR);
  await vi.advanceTimersByTimeAsync(MINUTE / 4);
  expect(onHung).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(onHung).toHaveBeenCalledOnce();
});
