import type { TFunction } from 'i18next';
import type { ConversationSummaryFragment } from './operations.generated.ts';

type Named = Pick<ConversationSummaryFragment, 'kind' | 'title' | 'person'>;

export function nameOf(t: TFunction, { kind, title, person }: Named): string {
  if (kind === 'room') return title || t('chat.firstRoom');
  if (kind === 'group') return title || t('chat.meeting');
  return person ? person.name || t('app.unnamed') : t('chat.gone');
}
