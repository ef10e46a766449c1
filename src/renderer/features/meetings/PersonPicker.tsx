import { Modal, Skeleton, Stack, Text, UnstyledButton } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import type { PersonCardFragment } from '#renderer/domain/person.generated.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormActions } from '#renderer/ui/form/FormActions.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { MEETING_LIMITS } from '#shared/meetings.ts';
import classes from './Meetings.module.css';
import { MeetingCandidatesDocument } from './operations.generated.ts';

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
  const { min, max } = MEETING_LIMITS.search;
  const [typed, setTyped] = useState('');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE);
  const { data, error, loading } = useRead(
    MeetingCandidatesDocument,
    query.length < min ? null : { query },
  );
  const people = data?.meetingCandidates.filter(({ id }) => !except.includes(id));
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
        {loading && <Skeleton h={56} />}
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
