import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { askingToLeave, useLeave } from '#renderer/domain/sign-in.ts';
import { useSite } from '#renderer/domain/site.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { conflictIn } from '#shared/edits.ts';
import { explain } from '#shared/texts/index.ts';
import { lettersOf } from './letters.ts';
import { isFor, refused, startSending } from './sending.ts';
import { placesShown } from './use-outbox.ts';

/** Sends the outbox from any page, says what was refused, and asks before signing out discards it. */
export default function Courier({ accountId }: { accountId: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const leave = useLeave();
  const [isAsking, setAsking] = useState(false);

  useEffect(() => startSending({ client, accountId, editionId }), [client, accountId, editionId]);
  useEffect(() => {
    const listening = refused.subscribe((letter) => {
      if ([...placesShown].some((place) => isFor(place, letter))) return;
      const { kind, trouble } = letter;
      notifications.show({
        id: `refused-${kind}`,
        color: 'red',
        autoClose: false,
        title: t(`app.outbox.refused.${kind}`),
        message: conflictIn(trouble) ? t('app.outbox.changedElsewhere') : explain(t, trouble),
      });
    });
    listening.add(askingToLeave.subscribe(() => setAsking(true)));
    return () => listening.unsubscribe();
  }, [t]);

  const kinds = isAsking ? Map.groupBy(lettersOf(accountId), ({ kind }) => kind) : undefined;
  if (!kinds) return null;
  const waiting = [...kinds].map(([kind, letters]) => {
    const count = kind === 'note' ? new Set(letters.map(({ to }) => to)).size : letters.length;
    return t(`app.outbox.waiting.${kind}`, { count });
  });
  return (
    <FormDialog
      destructive
      title={t('app.outbox.question')}
      verb={t('app.outbox.leave')}
      onSubmit={leave}
      onClose={() => setAsking(false)}
    >
      <Text>
        {t('app.outbox.text', { what: new Intl.ListFormat(i18n.language).format(waiting) })}
      </Text>
    </FormDialog>
  );
}
