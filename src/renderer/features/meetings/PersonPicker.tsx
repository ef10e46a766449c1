import { useApolloClient } from '@apollo/client/react';
import { Modal, Skeleton, Stack, Text, UnstyledButton } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/api.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormActions } from '#renderer/ui/FormActions.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import { MeetingCandidatesDocument, type PersonCardFragment } from '#shared/generated/graphql.ts';
import { MEETING_LIMITS } from '#shared/meetings.ts';
import classes from './Meetings.module.css';

const TYPING_PAUSE = 250;

interface Props {
  title: string;
  /** The accounts not to offer. */
  except?: number[];
  onPick: (person: PersonCardFragment) => void;
  onClose: () => void;
}

export function PersonPicker({ title, except = [], onPick, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const { min, max } = MEETING_LIMITS.search;
  const [typed, setTyped] = useState('');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE);
  const { value, error } = useLive(
    useCallback(
      async () =>
        query.length < min ? null : ask(client, MeetingCandidatesDocument, { editionId, query }),
      [client, editionId, query, min],
    ),
  );
  const people = value?.meetingCandidates.filter(({ id }) => !except.includes(id));
  return (
    <Modal
      opened
      title={title}
      styles={{ title: { fontWeight: 700 } }}
      withCloseButton={false}
      onClose={onClose}
    >
      <Stack gap="xs">
        <SearchInput
          data-autofocus
          label={t('meetings.search.label')}
          description={t('meetings.search.hint', { min })}
          maxLength={max}
          value={typed}
          onType={setTyped}
        />
        <ErrorAlert error={error} />
        {value === undefined && !error && <Skeleton h={56} />}
        {people?.length === 0 && <Text c="dimmed">{t('meetings.search.nobody')}</Text>}
        {people?.map((person) => (
          <UnstyledButton
            key={person.id}
            className={classes.candidate}
            onClick={() => onPick(person)}
          >
            <PersonLine person={person} />
          </UnstyledButton>
        ))}
        <FormActions onCancel={onClose}>{null}</FormActions>
      </Stack>
    </Modal>
  );
}
