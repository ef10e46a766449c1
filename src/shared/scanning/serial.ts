export type SerialTrouble = 'missing' | 'busy' | 'denied' | 'failed';
export type SerialState = 'off' | 'connecting' | 'connected' | SerialTrouble;

export const isSerialTrouble = (state: SerialState): state is SerialTrouble =>
  state !== 'off' && state !== 'connecting' && state !== 'connected';

export interface FoundPort {
  path: string;
  /** Its maker, where the system knows it. */
  maker: string | null;
}

/** What a serial scanner has sent since a screen last asked. */
export interface SerialDelivery {
  codes: string[];
  /** Scans that no screen took in time. They admit nobody: whoever held the ticket may have left. */
  missed: number;
  /** Scans dropped for being longer than any code. */
  overlong: number;
}
