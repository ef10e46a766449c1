// Keeps one conversation up to date. The socket only says when to ask; what is shown is what the
// hub answers about the changes since the last answer, so a notice that is lost loses nothing.
import type { ApolloClient } from '@apollo/client';
import { BehaviorSubject, fromEvent, merge } from 'rxjs';
import { Subject, throttle, timer } from 'rxjs';
import { eventsOf } from '#renderer/domain/hub/changes.ts';
import { ask } from '#renderer/domain/hub/requests.ts';
import { isPassing } from '#renderer/ui/refusal-of.ts';
import { TYPING_EVERY } from '#shared/chat.ts';
import { SECOND } from '#shared/time.ts';
import { copyOf, keepCopy } from './copies.ts';
import {
  ChatHistoryDocument,
  ConversationChangedDocument,
  ConversationDocument,
  type ChatMessageFragment,
} from './operations.generated.ts';
import { caughtUp, withMessages, type Thread } from './thread.ts';

const HEARTBEAT = 15 * SECOND;
const TRY_AGAIN = 3 * SECOND;
const TYPING_SHOWN = 2 * TYPING_EVERY;

/** A room's whole crowd hears of a message at once, so each asks less often. */
const calmOf = (thread?: Thread): number =>
  thread?.kind === 'room' ? SECOND * (1 + Math.random()) : SECOND / 10;

export interface Following {
  thread?: Thread;
  /** Why the last call failed. The thread stays unless the hub refused. */
  error?: unknown;
  /** The first message that was unread on opening. */
  firstUnread?: number;
  typists: { accountId: number; name: string }[];
}

export interface Follower {
  state: BehaviorSubject<Following>;
  /** Returns the way to stop. */
  start(): () => void;
  /** Shows a message that the hub has just taken from this device. */
  showSent(message: ChatMessageFragment): void;
  refresh(): void;
  /** Replaces what is held, since a block hides messages without changing them. */
  startOver(): void;
  loadOlder(): Promise<void>;
}

export function follow(
  client: ApolloClient,
  accountId: string,
  place: { editionId: number; conversationId: number },
): Follower {
  const { conversationId } = place;
  const state = new BehaviorSubject<Following>({
    thread: copyOf(accountId, conversationId),
    typists: [],
  });
  const change = (to: Partial<Following>): void => state.next({ ...state.value, ...to });
  const wanted = new Subject<void>();
  let since: number | null = null;
  let isStarted = false;
  let isQueued = false;
  let heartbeat: ReturnType<typeof setTimeout> | undefined;

  // One call at a time: an old page that crossed a removal on the way would bring the message back.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(() => null);
    return done;
  }

  function take(answer: Thread): void {
    const { thread: held, typists } = state.value;
    const thread = caughtUp(held, answer);
    if (since === null) {
      const unread = answer.messages.find(({ seq, key }) => seq > answer.readSeq && key === null);
      change({ firstUnread: unread?.seq });
    }
    if (since !== answer.version) keepCopy(accountId, conversationId, thread);
    since = answer.version;
    const authors = new Set(answer.messages.map(({ author }) => author?.id));
    change({
      thread,
      error: undefined,
      typists: typists.filter((one) => !authors.has(one.accountId)),
    });
  }

  async function catchUp(): Promise<void> {
    isQueued = false;
    try {
      const variables = { ...place, since };
      const data = await ask(client, ConversationDocument, variables);
      if (isStarted) take(data.conversation);
    } catch (error) {
      if (!isStarted) return;
      if (!isPassing(error)) {
        since = null;
        keepCopy(accountId, conversationId);
      }
      change({ error, thread: isPassing(error) ? state.value.thread : undefined });
    }
    clearTimeout(heartbeat);
    if (isStarted) heartbeat = setTimeout(refresh, isDown() ? TRY_AGAIN : HEARTBEAT);
  }
  const isDown = (): boolean => state.value.error !== undefined && isPassing(state.value.error);

  function refresh(): void {
    if (isQueued) return;
    isQueued = true;
    void inTurn(catchUp);
  }

  function startOver(): void {
    void inTurn(() => {
      since = null;
      return catchUp();
    });
  }

  function showTyping(typist: Following['typists'][number]): void {
    const others = state.value.typists.filter((one) => one.accountId !== typist.accountId);
    change({ typists: [...others, typist] });
    setTimeout(
      () => change({ typists: state.value.typists.filter((one) => one !== typist) }),
      TYPING_SHOWN,
    );
  }

  function start(): () => void {
    isStarted = true;
    const heard = eventsOf(client, ConversationChangedDocument, place);
    const calm = () => timer(calmOf(state.value.thread));
    const listening = [
      merge(wanted, fromEvent(window, 'online'), fromEvent(window, 'offline'))
        .pipe(throttle(calm, { leading: true, trailing: true }))
        .subscribe(refresh),
      heard.subscribe((event) => {
        const typist = event?.conversationChanged;
        if (typist) showTyping(typist);
        else wanted.next();
      }),
    ];
    refresh();
    return () => {
      isStarted = false;
      clearTimeout(heartbeat);
      for (const each of listening) each.unsubscribe();
    };
  }

  function showSent(message: ChatMessageFragment): void {
    const { thread } = state.value;
    // What the thread already covers is the later word: the message may have been removed since.
    if (thread && message.seq > thread.lastSeq) change({ thread: withMessages(thread, [message]) });
    wanted.next();
  }

  async function loadOlder(): Promise<void> {
    const before = state.value.thread?.older;
    if (!before) return;
    const variables = { ...place, before };
    const data = await ask(client, ChatHistoryDocument, variables);
    const { thread } = state.value;
    if (!thread) return;
    const { older, messages } = data.chatHistory;
    change({ thread: withMessages({ ...thread, older }, messages) });
  }

  return { state, start, showSent, refresh, startOver, loadOlder: () => inTurn(loadOlder) };
}
