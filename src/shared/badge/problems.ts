export const PROBLEM_KINDS = [
  'missing-glyph',
  'text-too-small',
  'code-too-small',
  'code-covered',
  'no-code',
] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** Something that will come out wrong on a badge. */
export interface BadgeProblem {
  kind: ProblemKind;
  /** The element's place in its template; null for `no-code`. */
  element: number | null;
  /** The characters that no font has, or the text that is too small. */
  text: string | null;
  /** The points to which text has shrunk, or the millimetres that a code needs. */
  size: number | null;
}
