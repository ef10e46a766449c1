import { Refusal } from '#shared/refusal.ts';
import type { FoundPort } from '#shared/scanning/serial.ts';

/** USB ports come first: a computer may list dozens of built-in ones with nothing behind them. */
export async function findPorts(): Promise<FoundPort[]> {
  const { SerialPort } = await import('serialport');
  const ports = await SerialPort.list().catch(() => {
    throw new Refusal('error.serial_ports_unlisted');
  });
  return ports
    .toSorted((a, b) => Number(Boolean(b.vendorId)) - Number(Boolean(a.vendorId)))
    .map(({ path, manufacturer }) => ({ path, maker: manufacturer ?? null }));
}
