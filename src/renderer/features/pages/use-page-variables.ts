import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useSite } from '#renderer/domain/site.ts';

/** Names the page in the address, in the reader's language. */
export function usePageVariables(): { editionId: number; id: number; locale: string } {
  const { i18n } = useTranslation();
  const { editionId } = useSite();
  const { id_page: named = '' } = useParams();
  // No page has the id 0.
  return { editionId, id: /^\d{1,9}$/.test(named) ? Number(named) : 0, locale: i18n.language };
}
