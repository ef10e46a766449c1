import { Alert, NativeSelect, NumberInput, SegmentedControl, SimpleGrid } from '@mantine/core';
import { Text, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EventTimeInput } from '#renderer/domain/EventTimeInput.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { dated, type Meeting } from '#renderer/domain/meetings.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { useModule, useSite } from '#renderer/domain/site.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { useNow } from '#renderer/ui/use-now.ts';
import { MEETING_KINDS, MEETING_LIMITS, proposalInput } from '#shared/meetings.ts';
import type { MeetingKind } from '#shared/meetings.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOUR, MINUTE, toIso } from '#shared/time.ts';
import { MessageField, ShareEmailField } from './fields.tsx';
import {
  type MeetingOpeningsQuery,
  type MeetingProposalInput,
  ProposeMeetingTimeDocument,
  RequestMeetingDocument,
} from './operations.generated.ts';
import { SlotChoice } from './SlotChoice.tsx';
import type { Diary } from './use-diary.ts';
import { useWhen } from './use-when.ts';

const USUAL_MINUTES = 30;

export interface ProposalProps {
  target: { withId: number; meeting?: undefined } | { meeting: Meeting; withId?: undefined };
  diary: Diary;
  onClose: () => void;
}

interface Props extends ProposalProps {
  title: string;
  openings: MeetingOpeningsQuery['meetingOpenings'];
}

interface Values {
  kind: MeetingKind;
  startsAt: number | null;
  /** Empty for any area. */
  area: string;
  minutes: number;
  place: string;
  message: string;
  sharesEmail: boolean;
}

const toInput = ({ area, startsAt, ...values }: Values): MeetingProposalInput => ({
  ...values,
  startsAt: startsAt === null ? '' : toIso(startsAt),
  areaId: area ? Number(area) : null,
  minutes: values.kind === 'free' ? values.minutes : null,
});

function firstValues(kinds: MeetingKind[], meeting?: Meeting): Values {
  return {
    kind: kinds.find((kind) => kind === meeting?.kind) ?? kinds[0] ?? 'table',
    startsAt: null,
    area: String(meeting?.areaId ?? ''),
    minutes: meeting ? (meeting.endsAt - meeting.startsAt) / MINUTE : USUAL_MINUTES,
    place: meeting?.kind === 'free' ? meeting.place : '',
    message: '',
    sharesEmail: meeting?.sharesEmail ?? false,
  };
}

export function ProposalForm(props: Props): ReactNode {
  const { target, diary, title, openings, onClose } = props;
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const when = useWhen();
  const now = useNow(HOUR);
  const write = useWrite();
  const { timezone } = useSite();
  const hasSlots = diary.slots.length > 0;
  const offered = {
    table: hasSlots && openings.areas.length > 0,
    online: useModule('VIDEOCHAT') && hasSlots,
    free: openings.allowsFree,
  };
  const kinds = MEETING_KINDS.filter((kind) => offered[kind]);
  const form = useCheckedForm(firstValues(kinds, target.meeting), proposalInput, { toInput });
  const { kind, startsAt, area, minutes, message, sharesEmail } = form.values;

  const slots = dated(openings.slots, timezone).filter(
    ({ areaIds }) => kind !== 'table' || areaIds.some((id) => !area || id === Number(area)),
  );
  const slot = slots.find((each) => each.startsAt === startsAt);
  const own = startsAt === null ? undefined : { startsAt, endsAt: startsAt + minutes * MINUTE };
  const span = kind === 'free' ? own : slot;
  const clash = span && diary.clashWith(span);

  async function submit(): Promise<void> {
    if (!span) throw new Refusal('error.meeting_time');
    const input = toInput(form.values);

    if (target.meeting) await write(ProposeMeetingTimeDocument, { id: target.meeting.id, input });
    else await write(RequestMeetingDocument, { withId: target.withId, input });

    notifications.show({ color: 'teal', message: t('meetings.request.sent') });
  }

  return (
    <FormDialog
      title={title}
      verb={t(target.meeting ? 'meetings.propose.send' : 'meetings.request.send')}
      form={span && form}
      onSubmit={submit}
      onClose={onClose}
    >
      {openings.people.map((person) => (
        <PersonLine key={person.id} person={person} />
      ))}
      {target.meeting && (
        <Text size="sm">
          {t(
            target.meeting.state === 'confirmed' || target.meeting.replaces
              ? 'meetings.propose.keeps'
              : 'meetings.propose.text',
            { when: when(target.meeting) },
          )}
        </Text>
      )}
      {kinds.length > 1 && (
        <SegmentedControl
          aria-label={t('field.meetingKind')}
          data={kinds.map((value) => ({ value, label: t(`meetings.kind.${value}`) }))}
          value={kind}
          onChange={(next) => form.setValues({ kind: next })}
        />
      )}
      {kind === 'table' && openings.areas.length > 1 && (
        <NativeSelect
          label={t('field.areaId')}
          data={[
            { value: '', label: t('meetings.request.anyArea') },
            ...openings.areas.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          {...form.getInputProps('area')}
        />
      )}
      {kind === 'free' ? (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <EventTimeInput
              label={t('meetings.request.dateAndTime')}
              description={time.zone(startsAt ?? now)}
              value={startsAt}
              error={form.errors.startsAt}
              onChange={(at) => form.setValues({ startsAt: at })}
            />
            <NumberInput
              label={t('field.minutes')}
              description={t('meetings.range', MEETING_LIMITS.minutes)}
              allowDecimal={false}
              hideControls
              value={minutes || ''}
              error={form.errors.minutes}
              onChange={(typed) => form.setValues({ minutes: Number(typed) })}
            />
          </SimpleGrid>
          <TextInput label={t('field.place')} {...form.getInputProps('place')} />
        </>
      ) : (
        <SlotChoice
          slots={slots}
          diary={diary}
          value={startsAt}
          onChange={(at) => form.setValues({ startsAt: at })}
        />
      )}
      {kind !== 'free' && slot && <Text fw={650}>{when(slot)}</Text>}
      {clash && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          {t('meetings.request.clash', { title: clash })}
        </Alert>
      )}
      <MessageField value={message} onChange={(typed) => form.setValues({ message: typed })} />
      <ShareEmailField value={sharesEmail} onChange={(on) => form.setValues({ sharesEmail: on })} />
    </FormDialog>
  );
}
