import type { Outcome } from '#shared/refusal.ts';
import type { CallInput, CallName, CallOutput } from './contract.ts';

/** What the preload puts on `window.foyer`. */
export interface Bridge {
  call<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
  ): Promise<Outcome<CallOutput<Name>>>;
  /** Fires when anything at the station has changed. Returns the way to stop listening. */
  onStationChange(listener: () => void): () => void;
}
