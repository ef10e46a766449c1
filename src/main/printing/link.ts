/** An open, two-way connection to a printer. Any call rejects once the connection has broken. */
export interface Link {
  /** Resolves when the bytes have left this computer, which does not prove that they arrived. */
  write(bytes: Uint8Array): Promise<void>;
  /** Sends a question and collects the reply until it is whole, or for `waitMs` at most. */
  ask(question: Uint8Array, isWhole: (reply: Buffer) => boolean, waitMs: number): Promise<Buffer>;
  /** Ends politely, letting the printer read all that was written. */
  finish(): Promise<void>;
  /** Ends at once. It never fails, and may follow `finish`. */
  drop(): void;
}

export type OpenLink = (signal?: AbortSignal) => Promise<Link>;
