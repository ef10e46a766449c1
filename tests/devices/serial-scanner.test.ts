import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '#support/folders.ts';
import { fakeSerialScanner } from '#support/serial-scanner.ts';
import { findPorts } from '#main/scanning/find-ports.ts';
import { startSerialScanner } from '#main/scanning/serial-scanner.ts';
import type { SerialState } from '#shared/scanning/serial.ts';

function listenOn(path: string) {
  const heard: string[] = [];
  const states: SerialState[] = [];
  const scanner = startSerialScanner({
    onFrame: (frame) => heard.push(frame.kind === 'code' ? frame.code : frame.kind),
    onStateChange: () => states.push(scanner.state()),
  });
  onTestFinished(scanner.stop);
  scanner.use({ path, baudRate: 9600 });
  return {
    scanner,
    states,
    expectState: (state: SerialState) => expect.poll(scanner.state).toBe(state),
    expectHeard: (...codes: string[]) => expect.poll(() => heard).toEqual(codes),
  };
}

async function connected() {
  const device = fakeSerialScanner();
  await device.plugIn();
  const listener = listenOn(device.path);
  await listener.expectState('connected');
  return { device, ...listener };
}

test('scans that arrive together come apart, and one with no ending ends in silence', async () => {
  const { device, expectHeard } = await connected();
  await device.send('ONE\r\nTWO\n\u0002THREE\u0003\rFOUR');
  await expectHeard('ONE', 'TWO', 'THREE', 'FOUR');
});

test('a flood is reported once, and the next scan is whole', async () => {
  const { device, expectHeard } = await connected();
  await device.send(`${'x'.repeat(3000)}\rNEXT\r`);
  await expectHeard('overlong', 'NEXT');
});

test('a scanner is found when plugged in late, and again after being unplugged', async () => {
  const device = fakeSerialScanner();
  const { states, expectState, expectHeard } = listenOn(device.path);
  await expectState('missing');
  for (const codes of [['FIRST'], ['FIRST', 'SECOND']]) {
    await device.plugIn();
    await expectState('connected');
    await device.send(`${codes.at(-1)}\r`);
    await expectHeard(...codes);
    await device.unplug();
    await expectState('missing');
  }
  expect(states).toEqual(['connecting', 'missing', 'connected', 'missing', 'connected', 'missing']);
});

test('a port that vanishes without closing is noticed', async () => {
  const { device, expectState } = await connected();
  rmSync(device.path);
  await expectState('missing');
});

test('a port in use is said to be, and is taken once it is free', async () => {
  const first = await connected();
  const second = listenOn(first.device.path);
  await second.expectState('busy');
  first.scanner.use({ path: '', baudRate: 9600 });
  expect(first.scanner.state()).toBe('off');
  await second.expectState('connected');
  await first.device.send('MINE\r');
  await second.expectHeard('MINE');
  await first.expectHeard();
});

test('a file that is no port fails, and the scanner can then be moved to a real one', async () => {
  const file = join(scratchFolder(), 'notes.txt');
  writeFileSync(file, 'NOT-A-SCAN\r');
  const { scanner, expectState, expectHeard } = listenOn(file);
  await expectState('failed');
  const device = fakeSerialScanner();
  await device.plugIn();
  scanner.use({ path: device.path, baudRate: 115_200 });
  await expectState('connected');
  await device.send('REAL\r');
  await expectHeard('REAL');
});

const UDEV_DEVICES = `P: /devices/platform/tty/ttyS0
N: ttyS0
E: DEVNAME=/dev/ttyS0

P: /devices/usb1/tty/ttyACM0
N: ttyACM0
E: DEVNAME=/dev/ttyACM0
E: ID_VENDOR_ENC=Esempio
E: ID_VENDOR_ID=1234
`;

test.runIf(process.platform === 'linux')(
  'USB ports are listed first, and a system that cannot list says so',
  async () => {
    const folder = scratchFolder();
    vi.stubEnv('PATH', folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(findPorts()).rejects.toThrow('error.serial_ports_unlisted');
    writeFileSync(join(folder, 'udevadm'), `#!/bin/sh\necho '${UDEV_DEVICES}'`, { mode: 0o755 });
    expect(await findPorts()).toEqual([
      { path: '/dev/ttyACM0', maker: 'Esempio' },
      { path: '/dev/ttyS0', maker: null },
    ]);
  },
);
