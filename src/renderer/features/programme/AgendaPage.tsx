import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { CalendarPanel } from './CalendarPanel.tsx';
import { DayPicker, useDay } from '#renderer/domain/DayPicker.tsx';
import { ProgrammeFrame, type ViewProps } from './ProgrammeFrame.tsx';
import { TalkList } from './TalkList.tsx';

export default function AgendaPage(): ReactNode {
  return <ProgrammeFrame name="agenda" view={MyAgenda} />;
}

function MyAgenda({ programme, agenda }: ViewProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const own = programme.talks.filter(({ id }) => agenda.saved.has(id) || agenda.speaking.has(id));
  const days = [...new Set(own.map((talk) => talk.day))];
  const day = useDay(days, useParams().day);
  return (
    <>
      <DayPicker
        days={days}
        day={day}
        onChange={(next) => void navigate(`/my-agenda/day/${next}`, { replace: true })}
      />
      <div>
        <TalkList
          talks={own.filter((talk) => talk.day === day)}
          agenda={agenda}
          empty={t('programme.agenda.empty')}
        />
      </div>
      {own.length > 0 && <CalendarPanel path={agenda.calendarPath} onChange={agenda.reload} />}
    </>
  );
}
