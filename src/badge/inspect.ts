// Finds what will come out wrong on a badge, by the drawing's own measures but without drawing it.
import { printsFor } from '#shared/badge/conditions.ts';
import { PREVIEW_CODE, type BadgeContent } from '#shared/badge/content.ts';
import type { BadgeProblem } from '#shared/badge/problems.ts';
import { overlap, showsOn, sidesOf } from '#shared/badge/template.ts';
import type { BadgeElement, BadgeTemplate, ElementOf } from '#shared/badge/template.ts';
import { missingGlyphs } from './glyphs.ts';
import { placeSymbol, type CodeElement } from './symbols.ts';
import { setText, wordingOf } from './text.ts';
import { boxInDots, MM_PER_INCH, POINTS_PER_INCH } from './units.ts';

/** The thinnest module that we count on an ordinary scanner to read. */
const LEAST_MODULE_MM = { qr: 0.33, code128: 0.165 };
const LEAST_BAR_MM = 5;
const LEAST_POINTS = 6;
/** Text has shrunk too far below this share of the size at which it starts to wrap. */
const LEAST_SHARE = 0.6;

const isCode = (element: BadgeElement): element is CodeElement =>
  element.type === 'qr' || element.type === 'code128';

/** What is wrong whoever wears it. */
export function templateProblems(template: BadgeTemplate, dpi: number): BadgeProblem[] {
  const { elements } = template;
  const sides = sidesOf(template);
  const problems: BadgeProblem[] = [];
  const report = (kind: BadgeProblem['kind'], element: number | null, size?: number): void =>
    void problems.push({ kind, element, text: null, size: size ?? null });

  if (!elements.some((element) => isCode(element) && sides.some((side) => showsOn(element, side))))
    report('no-code', null);
  for (const [index, element] of elements.entries()) {
    if (!isCode(element)) continue;
    const { module, span, marks } = placeSymbol(
      element.type,
      boxInDots(element, dpi),
      PREVIEW_CODE,
    );
    const leastDots = Math.ceil((LEAST_MODULE_MM[element.type] * dpi) / MM_PER_INCH);
    if (module < leastDots || Math.min(element.width, element.height) < LEAST_BAR_MM) {
      report('code-too-small', index, Math.ceil((span * leastDots * MM_PER_INCH) / dpi));
    }
    const covers = (other: BadgeElement): boolean =>
      sides.some((side) => showsOn(element, side) && showsOn(other, side)) &&
      !isFrameAround(other, element) &&
      marks.some((mark) => overlap(mark, boxInDots(other, dpi)));
    if (elements.slice(index + 1).some(covers)) report('code-covered', index);
  }
  return problems;
}

const isFrameAround = (outer: BadgeElement, inner: BadgeElement): boolean =>
  outer.type === 'box' &&
  outer.outline !== undefined &&
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height;

/** Returns a check of one person's texts. It remembers each, since companies and types repeat. */
export function createTextCheck(dpi: number): (badge: BadgeContent) => BadgeProblem[] {
  const seen = new Map<ElementOf<'text'>, Map<string, BadgeProblem[]>>();

  function inspect(element: ElementOf<'text'>, index: number, text: string): BadgeProblem[] {
    const problems: BadgeProblem[] = [];
    const missing = missingGlyphs(text).join(' ');
    if (missing)
      problems.push({ kind: 'missing-glyph', element: index, text: missing, size: null });
    const points = (setText(element, text, dpi).size * POINTS_PER_INCH) / dpi;
    const size = Math.round(points * 10) / 10;
    const wanted = Math.min(element.size, element.minSize);
    if (size < Math.min(wanted, Math.max(LEAST_POINTS, wanted * LEAST_SHARE))) {
      problems.push({ kind: 'text-too-small', element: index, text, size });
    }
    return problems;
  }

  return ({ template, fields }) =>
    template.elements.flatMap((element, index) => {
      if (element.type !== 'text' || !printsFor(element, fields)) return [];
      const text = wordingOf(element, fields);
      if (text === '') return [];
      const known = seen.get(element) ?? new Map<string, BadgeProblem[]>();
      const problems = known.get(text) ?? inspect(element, index, text);
      seen.set(element, known.set(text, problems));
      return problems;
    });
}
