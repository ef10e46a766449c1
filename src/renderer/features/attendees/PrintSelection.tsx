import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { ask } from '#renderer/domain/hub/requests.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { AttendeeIdsDocument } from './operations.generated.ts';
import type { View } from './use-attendees.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  selection: Selection;
  filter: View['filter'];
}

/** Takes the selection to the page where badges are printed ahead. */
export function PrintSelection({ selection, filter }: Props): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const navigate = useNavigate();
  const { editionId } = useSite();
  const print = useAction(async () => {
    const picked = new Set(selection.picked.map(({ id }) => id));
    const all = selection.isAll && (await ask(client, AttendeeIdsDocument, { editionId, filter }));
    const ticketIds = all ? all.attendeeIds.filter((id) => !picked.has(id)) : [...picked];
    await navigate('/admin/badges', { state: { ticketIds } });
  });
  return (
    <Button
      variant="default"
      leftSection={<Printer size={16} />}
      loading={print.busy}
      onClick={() => print.run()}
    >
      {t('attendees.printBadges')}
    </Button>
  );
}
