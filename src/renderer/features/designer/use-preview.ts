import { useApolloClient } from '@apollo/client/react';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { ask } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useLive } from '#renderer/ui/use-live.ts';
import type { BadgeTemplate } from '#shared/badge/template.ts';
import { PreviewBadgeDocument, type PreviewBadgeQuery } from '#shared/generated/graphql.ts';

export type Preview = PreviewBadgeQuery['previewBadge'] & { template: BadgeTemplate };

/**
 * The hub's drawing of a template. One request is out at a time and the next takes the latest
 * template, so a drag is followed as fast as the hub can draw, and no faster.
 */
export function usePreview(
  template: BadgeTemplate,
  ticketId: string | undefined,
  dpi: number,
): { preview: Preview | undefined; error: unknown; retry: () => void } {
  const client = useApolloClient();
  const { editionId } = useSite();
  const wanted = useRef({ template, ticketId, dpi });
  const [changes] = useState(() => new EventTarget());
  const retry = useCallback(() => void changes.dispatchEvent(new Event('change')), [changes]);

  useLayoutEffect(() => void (wanted.current = { template, ticketId, dpi }));
  useEffect(retry, [retry, template, ticketId, dpi]);

  const load = useCallback(async () => {
    const request = wanted.current;
    const { previewBadge } = await ask(client, PreviewBadgeDocument, { editionId, ...request });
    return { ...previewBadge, template: request.template };
  }, [client, editionId]);
  const subscribe = useCallback(
    (onChange: () => void) => {
      changes.addEventListener('change', onChange);
      return () => changes.removeEventListener('change', onChange);
    },
    [changes],
  );
  const { value: preview, error } = useLive(load, subscribe);
  return { preview, error, retry };
}
