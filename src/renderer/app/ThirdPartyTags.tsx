import { useEffect, useRef } from 'react';
import { useThirdPartyConsent } from '#renderer/domain/consent.ts';
import { useSite } from '#renderer/domain/site.ts';
import { onAccountLeft, useTokens } from '#renderer/domain/tokens.ts';
import { startTags, stopTags } from './third-party-tags.ts';

/** Runs the site's trackers from the viewer's consent until they withdraw it or sign out. */
export default function ThirdPartyTags(): null {
  const { tags } = useSite();
  const tokens = useTokens();
  const consents = useThirdPartyConsent();
  const consented = useRef(false);

  useEffect(() => {
    if (consents) startTags(tags);
    else if (consented.current) stopTags();
    // Never unsubscribed: the trackers outlive this component.
    if (consents && !consented.current) onAccountLeft(tokens, stopTags);
    consented.current = consents;
  }, [consents, tags, tokens]);
  return null;
}
