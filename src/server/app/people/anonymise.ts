import { OWN, type Rules } from '#server/platform/anonymise-rule.ts';

export const PEOPLE_RULES: Rules = {
  contactScans: { delete: OWN },
  contacts: { delete: OWN },
  contactCodes: { delete: OWN },
  personReports: { delete: OWN },
  networkingBars: { delete: OWN },
};
