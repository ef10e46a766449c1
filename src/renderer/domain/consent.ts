/** Whether the viewer has accepted third-party cookies. */
export const useThirdPartyConsent = (): boolean => false;
