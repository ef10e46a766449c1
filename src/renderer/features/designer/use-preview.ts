import { useState } from 'react';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import type { BadgeTemplate } from '#shared/badge/template.ts';
import { PreviewBadgeDocument, type PreviewBadgeQuery } from './operations.generated.ts';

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
  const [asked, setAsked] = useState({ template, ticketId, dpi });
  const [preview, setPreview] = useState<Preview & { answer: unknown }>();
  const { data, error, loading, reload } = useRead(PreviewBadgeDocument, asked, { steady: true });
  if (data && (data !== preview?.answer || preview.template !== asked.template))
    setPreview({ ...data.previewBadge, template: asked.template, answer: data });
  const isLatest = asked.template === template && asked.ticketId === ticketId && asked.dpi === dpi;
  if (!loading && !isLatest) setAsked({ template, ticketId, dpi });
  return { preview, error, retry: () => void reload() };
}
