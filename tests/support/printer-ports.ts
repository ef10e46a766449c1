// The socket, serial port and USB plug by which an emulated printer is reached.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SerialPort } from 'serialport';
import { expect, onTestFinished } from 'vitest';
import type { UsbDevice } from '#main/printing/transports/usb-bus.ts';
import type { EmulatedPrinter } from './emulated-printer.ts';
import { scratchFolder } from './folders.ts';
import { listen } from './network.ts';

type Listener = Pick<EmulatedPrinter, 'hear'>;

/** Takes anything and says nothing. */
export function sink() {
  const parts: Uint8Array[] = [];
  return {
    hear: (bytes: Uint8Array) => (parts.push(bytes), Buffer.alloc(0)),
    received: () => Buffer.concat(parts),
  };
}

export async function onSocket(printer: Listener, admits = (_socket: Socket) => true) {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    if (!admits(socket)) return void socket.resetAndDestroy();
    socket.on('data', (bytes: Buffer) => socket.write(printer.hear(bytes)));
  });
  const port = await listen(server);
  const cut = () => sockets.forEach((socket) => socket.resetAndDestroy());
  onTestFinished(() => {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  });
  const stall = () => sockets.forEach((socket) => socket.pause());
  return { address: `tcp://127.0.0.1:${port}`, port, computer: {}, cut, stall };
}

export async function onSerial(printer: Listener) {
  const folder = scratchFolder();
  const [near, far] = [join(folder, 'near'), join(folder, 'far')];
  const ends = [near, far].map((link) => `pty,raw,echo=0,link=${link}`);
  const socat = spawn('socat', ends, { stdio: 'ignore' });
  const cut = () => void socat.kill('SIGKILL');
  onTestFinished(cut);
  await expect.poll(() => existsSync(near) && existsSync(far)).toBe(true);
  const port = new SerialPort({ path: far, baudRate: 9600 });
  onTestFinished(() => port.close(() => {}));
  port.on('error', () => {}).on('data', (bytes: Buffer) => port.write(printer.hear(bytes)));
  await expect.poll(() => port.isOpen).toBe(true);
  return {
    address: `serial:${near}`,
    path: near,
    computer: {},
    cut,
    stall: () => void port.pause(),
  };
}

/** As on Linux, the kernel's driver has the printer first. It takes and gives a little at a time. */
export function onUsb(printer: Listener) {
  const bulk = { type: 'bulk', packetSize: 16 };
  const out = { ...bulk, endpointNumber: 2, direction: 'out' } as const;
  const alternates = [
    { alternateSetting: 0, interfaceClass: 7, endpoints: [out] },
    {
      alternateSetting: 1,
      interfaceClass: 7,
      endpoints: [out, { ...bulk, endpointNumber: 3, direction: 'in' } as const],
    },
  ];
  const plug = { in: true, allowed: true, stalled: false, open: false, claimed: false };
  let [kernelHasIt, alternate, unread] = [true, 0, Buffer.alloc(0)];
  const given = async (condition: boolean, change = () => {}) => {
    if (!plug.in || !condition) throw new Error('The USB call failed');
    change();
  };

  const device: UsbDevice = {
    vendorId: 0x12_34,
    productId: 0x00_ab,
    manufacturerName: 'Acme',
    productName: 'Label 4',
    configuration: null,
    configurations: [{ configurationValue: 1, interfaces: [{ interfaceNumber: 0, alternates }] }],
    open: () => given(plug.allowed, () => (plug.open = true)),
    close: async () => void (plug.open = false),
    selectConfiguration: () =>
      given(plug.open, () => (device.configuration = device.configurations[0])),
    detachKernelDriver: () => given(kernelHasIt, () => (kernelHasIt = false)),
    claimInterface: () =>
      given(!!device.configuration && !kernelHasIt && !plug.claimed, () => (plug.claimed = true)),
    releaseInterface: async () => void (plug.claimed = false),
    selectAlternateInterface: (_, setting) => given(plug.claimed, () => (alternate = setting)),
    async transferOut(endpoint, bytes, timeoutMs) {
      if (plug.stalled) await sleep(timeoutMs);
      await given(plug.claimed && endpoint === 2 && !plug.stalled);
      const taken = bytes.subarray(0, 500);
      unread = Buffer.concat([unread, printer.hear(taken)]);
      return { status: 'ok', bytesWritten: taken.length };
    },
    async transferIn(endpoint, length, timeoutMs) {
      if (unread.length === 0) await sleep(timeoutMs);
      await given(plug.claimed && endpoint === 3 && alternate === 1 && unread.length > 0);
      const packet = Uint8Array.from(unread.subarray(0, length));
      unread = unread.subarray(length);
      return { data: new DataView(packet.buffer) };
    },
  };
  return {
    address: 'usb://1234:00ab',
    device,
    plug,
    computer: { usb: async () => (plug.in ? [device] : []) },
    cut: () => void (plug.in = false),
    stall: () => void (plug.stalled = true),
  };
}
