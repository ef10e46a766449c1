import type { TFunction } from 'i18next';
import { peopleWords } from '#shared/meeting-words.ts';
import type { ConversationSummaryFragment } from './operations.generated.ts';

type Named = Pick<ConversationSummaryFragment, 'kind' | 'title' | 'person' | 'names'>;

export function nameOf(
  t: TFunction,
  locale: string,
  { kind, title, person, names }: Named,
): string {
  if (kind === 'room') return title || t('chat.firstRoom');
  if (kind === 'group')
    return (
      title ||
      t('meetings.with', {
        name: peopleWords(
          t,
          locale,
          names.map((name) => ({ name })),
        ),
      })
    );
  return person ? person.name || t('app.unnamed') : t('chat.gone');
}
