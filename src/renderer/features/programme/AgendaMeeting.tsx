import { Handshake } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isBooked, type Meeting } from '#renderer/domain/meetings.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { peopleWords, placeWords } from '#shared/meeting-words.ts';
import classes from './Programme.module.css';

const COLOUR = { '--track': 'var(--mantine-primary-color-filled)' } as CSSProperties;

export function AgendaMeeting({ meeting, clash }: { meeting: Meeting; clash?: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const time = useProgrammeTime();
  const people = meeting.others.map(({ person }) => person);
  const waiting = meeting.answer === 'invited' ? 'toAnswer' : 'pending';
  return (
    <li className={classes.card} style={COLOUR}>
      <div className={classes.words}>
        <Link to="/user/appointments" className={classes.title}>
          {t('meetings.with', { name: peopleWords(t, i18n.language, people) })}
        </Link>
        <div className={classes.detail}>
          {[time.span(meeting), placeWords(t, meeting)].join(' · ')}
        </div>
        <div className={classes.detail}>
          <b>{t(`meetings.state.${isBooked(meeting) ? 'confirmed' : waiting}`)}</b>
        </div>
        {clash && <div className={classes.warning}>{t('programme.clash', { title: clash })}</div>}
      </div>
      <Handshake size={22} aria-hidden style={{ margin: 11, flex: 'none' }} />
    </li>
  );
}
