import { useOwnProfile } from './profile/own-profile.ts';

/** Whether the viewer has accepted third-party cookies, under the policy as it now stands. */
export const useThirdPartyConsent = (): boolean =>
  useOwnProfile().profile?.consents.thirdParty === true;
