/** With fewer, one computer tries every code against a stolen kiosk's hashes within hours. */
const SAFE_BITS = 48;

const bitsOf = (text: string): number =>
  text.length *
  Math.log2(
    (/\d/.test(text) ? 10 : 0) + (/[a-z]/.test(text) ? 26 : 0) + (/[A-Z]/.test(text) ? 26 : 0) || 1,
  );

/** One of the codes, if most can be guessed. What they all begin or end with counts for nothing. */
export function guessableAmong(codes: string[]): string | undefined {
  const [first = '', ...others] = codes;
  const shared = (at: (index: number) => number): number => {
    let length = 0;
    const fits = (code: string): boolean => code.at(at(length)) === first.at(at(length));
    while (others.length > 0 && length < first.length && others.every(fits)) length += 1;
    return length;
  };
  const [head, tail] = [shared((index) => index), shared((index) => -1 - index)];
  const weak = codes.filter((code) => bitsOf(code.slice(head, code.length - tail)) < SAFE_BITS);
  return weak.length * 2 > codes.length ? weak[0] : undefined;
}
