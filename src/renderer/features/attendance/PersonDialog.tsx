import {
  Button,
  Divider,
  Group,
  Modal,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardCard } from '#renderer/domain/AwardCard.tsx';
import { EventTimeInput } from '#renderer/domain/EventTimeInput.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { WAYS } from '#shared/admission/verdicts.ts';
import { attendeeCertificatePath } from '#shared/attendance/certificate.ts';
import { correctionSchema } from '#shared/attendance/course.ts';
import {
  AttendanceRecordDocument,
  CorrectAttendanceDocument,
  RemoveAttendanceCorrectionDocument,
} from './operations.generated.ts';
import type { Person, Plan } from './plan.ts';

interface Props {
  plan: Plan;
  person: Person;
  onClose: () => void;
}

/** One person's hours and certificates, and every entry and exit that they come from. */
export function PersonDialog({ plan, person, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const time = useEventTime();
  const { editionId } = useSite();
  const { ticketId, name } = person;
  const [correcting, setCorrecting] = useState<{ scanId: string | null }>();
  const { data, ...read } = useRead(AttendanceRecordDocument, { ticketId });
  const takeBack = useAction((id: number) => write(RemoveAttendanceCorrectionDocument, { id }));
  if (correcting)
    return (
      <Correction {...{ plan, person, ...correcting }} onClose={() => setCorrecting(undefined)} />
    );

  return (
    <Modal
      opened
      size="lg"
      title={name || t('desk.nameless')}
      closeButtonProps={{ 'aria-label': t('attendance.close') }}
      onClose={onClose}
    >
      {data ? (
        <Stack>
          {data.awards.map((award) => (
            <AwardCard
              key={award.courseId}
              award={award}
              path={attendeeCertificatePath(editionId, ticketId)}
            />
          ))}
          <Divider />
          {data.attendanceRecord.map(
            ({ scanId, at, checkpoint, isExit, correctionId, reason, correctedBy }) => (
              <Group key={scanId ?? correctionId} justify="space-between" gap="xs" wrap="nowrap">
                <div>
                  <Text size="sm" td={scanId && correctionId ? 'line-through' : undefined}>
                    {[
                      time(at),
                      checkpoint,
                      t(isExit ? 'attendance.exit' : 'attendance.entry'),
                    ].join(' · ')}
                  </Text>
                  {correctionId && (
                    <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                      {[t(scanId ? 'attendance.setAside' : 'attendance.added'), correctedBy, reason]
                        .filter(Boolean)
                        .join(' · ')}
                    </Text>
                  )}
                </div>
                <Button
                  size="compact-sm"
                  variant="subtle"
                  flex="none"
                  disabled={takeBack.busy}
                  onClick={() =>
                    correctionId ? takeBack.run(correctionId) : setCorrecting({ scanId })
                  }
                >
                  {t(correctionId ? 'attendance.takeBack' : 'attendance.doNotCount')}
                </Button>
              </Group>
            ),
          )}
          <Button mr="auto" onClick={() => setCorrecting({ scanId: null })}>
            {t('attendance.addCrossing')}
          </Button>
        </Stack>
      ) : (
        <Waiting {...read} />
      )}
    </Modal>
  );
}

function Correction({
  plan,
  person,
  scanId,
  onClose,
}: Props & { scanId: string | null }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const checkpointId = plan.courses[0]?.checkpointIds[0] ?? plan.places[0]?.id ?? 0;
  const form = useCheckedForm(
    { reason: '', scanId, checkpointId, direction: 'exit', at: null as number | null },
    correctionSchema,
  );
  return (
    <FormDialog
      title={`${t(scanId ? 'attendance.doNotCount' : 'attendance.addCrossing')}: ${person.name}`}
      verb={t('app.save')}
      form={form}
      onSubmit={() =>
        write(CorrectAttendanceDocument, { ticketId: person.ticketId, input: form.values })
      }
      onClose={onClose}
    >
      {!scanId && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect
            label={t('attendance.place')}
            data={plan.places.map(({ id, name }) => ({ value: String(id), label: name }))}
            value={form.values.checkpointId}
            onChange={({ currentTarget }) =>
              form.setFieldValue('checkpointId', Number(currentTarget.value))
            }
          />
          <NativeSelect
            label={t('attendance.way')}
            data={WAYS.map((value) => ({ value, label: t(`attendance.${value}`) }))}
            {...form.getInputProps('direction')}
          />
          <EventTimeInput
            label={t('attendance.when')}
            error={form.errors.at}
            onChange={(at) => form.setFieldValue('at', at)}
          />
        </SimpleGrid>
      )}
      <TextInput
        label={t('field.reason')}
        description={t('attendance.reasonHint')}
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
