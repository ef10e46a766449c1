import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { refusalFor } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';

/** Checks a form with the very schema that the hub will use, and words its errors field by field. */
export function useValidator(schema: z.ZodType): (values: unknown) => Record<string, string> {
  const { t } = useTranslation();
  return (values) => {
    // Reversed, so that a field's first error is the one that stays.
    const issues = schema.safeParse(values).error?.issues.toReversed() ?? [];
    return Object.fromEntries(
      issues.map((issue) => [issue.path.join('.'), explain(t, refusalFor(issue))]),
    );
  };
}
