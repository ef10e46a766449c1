import { Modal, Skeleton, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormActions } from '#renderer/ui/form/FormActions.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { SECOND } from '#shared/time.ts';
import { NetworkingLink } from './Availability.tsx';
import { MeetingOpeningsDocument } from './operations.generated.ts';
import { ProposalForm, type ProposalProps } from './ProposalForm.tsx';

/** Polled, since a subscription would tell the viewer when someone else's diary changes. */
const OPENINGS_EVERY = 20 * SECOND;

/** Asks someone to meet, or proposes another time for a meeting. */
export function ProposalDialog(props: ProposalProps): ReactNode {
  const { withId, meeting } = props.target;
  const { t } = useTranslation();
  // The address may take a moment to change, and the form must not be sent twice meanwhile.
  const [isClosed, setClosed] = useState(false);
  function close(): void {
    setClosed(true);
    props.onClose();
  }
  const meetingId = meeting?.id;
  const { data, error } = useRead(
    MeetingOpeningsDocument,
    { withId, meetingId },
    { poll: OPENINGS_EVERY },
  );
  const title = t(meeting ? 'meetings.propose.start' : 'meetings.request.start');
  if (isClosed) return null;
  if (data)
    return (
      <ProposalForm {...props} title={title} openings={data.meetingOpenings} onClose={close} />
    );
  return (
    <Modal
      opened
      size="lg"
      title={title}
      styles={{ title: { fontWeight: 700 } }}
      withCloseButton={false}
      onClose={close}
    >
      <Stack>
        {error ? <ErrorAlert error={error} /> : <Skeleton h={320} />}
        {refusalOf(error).code === 'error.networking_off' && <NetworkingLink />}
        <FormActions onCancel={close}>{null}</FormActions>
      </Stack>
    </Modal>
  );
}
