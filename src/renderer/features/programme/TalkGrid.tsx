import { useVirtualizer } from '@tanstack/react-virtual';
import { Bookmark } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Room, Talk } from '#renderer/domain/programme.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { useNow } from '#renderer/ui/use-now.ts';
import { intoLanes } from '#shared/programme.ts';
import { DAY, MINUTE } from '#shared/time.ts';
import classes from './Programme.module.css';
import { trackColour } from './TalkList.tsx';

const STEP = 30 * MINUTE;
/** A shorter talk is drawn this long, so that its title can be read. */
const SHORTEST = 10 * MINUTE;
const LANE_PX = 220;
/** These two are in the style sheet too. */
const [AXIS_PX, HEAD_PX] = [68, 44];

interface Props {
  /** Of one day, and at least one. */
  talks: Talk[];
  rooms: Room[];
  saved: ReadonlySet<number>;
  /** The talk to scroll to at first. */
  visitedId: number;
}

function layOut(
  talks: Talk[],
  rooms: Room[],
): { room?: Room; width: number; blocks: ReturnType<typeof intoLanes<Talk & { talk: Talk }>> }[] {
  const byRoom = Map.groupBy(talks, ({ room }) => room);
  return [...rooms, undefined].flatMap((room) => {
    const drawn = (byRoom.get(room) ?? []).map((talk) => ({
      ...talk,
      talk,
      endsAt: Math.min(Math.max(talk.endsAt, talk.startsAt + SHORTEST), talk.startsAt + DAY),
    }));
    const blocks = intoLanes(drawn);
    return blocks.length === 0
      ? []
      : { room, blocks, width: LANE_PX * Math.max(...blocks.map(({ lanes }) => lanes)) };
  });
}

/** Time runs down and rooms across. Only the rooms in view are drawn. */
export function TalkGrid({ talks, rooms, saved, visitedId }: Props): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const now = useNow(MINUTE);
  const scroller = useRef<HTMLElement>(null);
  const columns = useMemo(() => layOut(talks, rooms), [talks, rooms]);
  const items = columns.flatMap(({ blocks }) => blocks.map(({ item }) => item));
  const from = Math.floor(Math.min(...items.map(({ startsAt }) => startsAt)) / STEP) * STEP;
  const steps = Math.ceil((Math.max(...items.map(({ endsAt }) => endsAt)) - from) / STEP);
  const stepPx = items.some(({ startsAt, endsAt }) => endsAt - startsAt < STEP) ? 96 : 56;
  const px = (ms: number): number => (ms / STEP) * stepPx;

  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoised
  const virtual = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => columns[index]?.width ?? LANE_PX,
    paddingStart: AXIS_PX,
    overscan: 2,
  });
  useEffect(() => virtual.measure(), [virtual, columns]);

  const showFirst = useEffectEvent(() => {
    const index = columns.findIndex(({ blocks }) =>
      blocks.some(({ item }) => item.id === visitedId),
    );
    const left = columns.slice(0, Math.max(0, index)).reduce((sum, { width }) => sum + width, 0);
    const at =
      items.find(({ id }) => id === visitedId)?.startsAt ??
      (now < from + steps * STEP ? now - STEP : from);
    scroller.current?.scrollTo({ left, top: px(at - from) });
  });
  useEffect(() => showFirst(), []);

  const sheet = {
    '--step': `${stepPx}px`,
    width: virtual.getTotalSize(),
    height: HEAD_PX + steps * stepPx,
  };
  return (
    <section ref={scroller} className={classes.grid} aria-label={t('programme.view.grid')}>
      <div className={classes.sheet} style={sheet as CSSProperties}>
        <div className={classes.axis} aria-hidden>
          {Array.from({ length: steps }, (_, step) => (
            <div key={step}>{time.clock(from + step * STEP)}</div>
          ))}
        </div>
        {virtual.getVirtualItems().map(({ index, start, size }) => {
          const { room, blocks = [] } = columns[index] ?? {};
          return (
            <div
              key={room?.id ?? 0}
              className={classes.column}
              style={{ left: start, width: size }}
            >
              <h2 className={classes.head}>{room?.name ?? t('programme.noRoom')}</h2>
              {blocks.map(({ item: { talk, startsAt, endsAt }, lane, lanes }) => (
                <Link
                  key={talk.id}
                  to={`/speech/${talk.id}`}
                  className={classes.block}
                  title={talk.title}
                  data-break={talk.isBreak || undefined}
                  data-cancelled={talk.cancelled || undefined}
                  style={{
                    ...trackColour(talk),
                    top: HEAD_PX + px(startsAt - from),
                    height: px(endsAt - startsAt),
                    left: `${(100 * lane) / lanes}%`,
                    width: `${100 / lanes}%`,
                  }}
                >
                  <b>
                    {saved.has(talk.id) && (
                      <Bookmark size={13} fill="currentColor" aria-label={t('programme.saved')} />
                    )}
                    {talk.title || t('programme.untitled')}
                  </b>
                  {[
                    talk.cancelled && t('programme.cancelled'),
                    time.span(talk),
                    ...talk.speakers.map(({ name }) => name),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </Link>
              ))}
            </div>
          );
        })}
        {now > from && now < from + steps * STEP && (
          <div className={classes.now} style={{ top: HEAD_PX + px(now - from) }} />
        )}
      </div>
    </section>
  );
}
