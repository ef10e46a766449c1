import { ABOUT_NOBODY, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as alertResolvers from './alert-resolvers.ts';
import * as optionResolvers from './option-resolvers.ts';

export const kiosk: Feature = {
  resolvers: [alertResolvers, optionResolvers],
  anonymising: { kioskAlerts: { delete: OWN }, kioskPolicies: ABOUT_NOBODY },
};
