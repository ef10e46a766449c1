import type { TFunction } from 'i18next';
import { BADGE_FIELDS, customField, fillIn } from '#shared/badge/content.ts';
import type { BadgeProblem } from '#shared/badge/problems.ts';
import type { BadgeElement } from '#shared/badge/template.ts';
import { isCertificateField } from '#shared/attendance/certificate.ts';
import type { BadgeDesignsQuery } from './operations.generated.ts';

export type Designs = BadgeDesignsQuery['badgeDesigns'];

/** Every field that a text can hold, with its name for people. */
export const fieldLabels = (t: TFunction, columns: string[]): Record<string, string> =>
  Object.fromEntries([
    ...BADGE_FIELDS.map((field) => [field, t(`designer.field.${field}`)] as const),
    ...columns.map((column) =>
      isCertificateField(column)
        ? [column, t(`designer.${column}`)]
        : [customField(column), column],
    ),
  ]);

export function elementName(t: TFunction, element: BadgeElement, columns: string[]): string {
  const wording = element.type === 'text' && fillIn(element.text, fieldLabels(t, columns)).trim();
  return wording || t(`designer.element.${element.type}`);
}

export const describeProblem = (t: TFunction, { kind, text, size }: BadgeProblem): string =>
  t(`designer.problem.${kind}`, { replace: { text, size } });

/** For a select whose empty value stands for no ticket type in particular. */
export const typeOptions = (designs: Designs, none: string): { value: string; label: string }[] => [
  { value: '', label: none },
  ...designs.ticketTypes.map(({ id, name }) => ({ value: String(id), label: name })),
];
