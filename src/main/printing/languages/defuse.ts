/** The first two bytes of a command that a printer obeys on arrival, even inside a picture. */
export type RealTimeCommand = readonly [first: number, second: number];

/** A copy of a picture's bytes, with one dot changed wherever they would spell such a command. */
export const defuse = (bytes: Uint8Array, commands: readonly RealTimeCommand[]): Uint8Array =>
  bytes.map((byte, index) =>
    commands.some((command) => byte === command[0] && bytes[index + 1] === command[1])
      ? byte ^ 1
      : byte,
  );
