import { yesOrNo } from '#shared/field-values.ts';
import { valueOf } from '#shared/fields.ts';
import { fold } from '#shared/fold.ts';
import type { BadgeElement } from './template.ts';

/** Whether an element prints for someone. With no value named, any answer but a no will do. */
export function printsFor({ when }: BadgeElement, fields: Record<string, string>): boolean {
  if (!when) return true;
  const value = valueOf(fields, when.field).trim();
  const wanted = when.is?.trim();
  if (!wanted) return value !== '' && yesOrNo(value) !== false;
  const answer = yesOrNo(wanted);
  return answer === undefined ? fold(value) === fold(wanted) : yesOrNo(value) === answer;
}
