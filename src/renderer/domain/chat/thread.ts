import type { ChatMessageFragment, ConversationQuery } from './operations.generated.ts';
// A conversation as this device holds it: an unbroken run of messages, from `older` to the latest.

export type Thread = ConversationQuery['conversation'];

/** In the hub's order, each once. One that comes without a body has been removed. */
export function withMessages(thread: Thread, arrived: ChatMessageFragment[]): Thread {
  const bySeq = new Map([...thread.messages, ...arrived].map((message) => [message.seq, message]));
  const messages = [...bySeq.values()]
    .filter(({ seq, body }) => body !== null && seq >= (thread.older ?? 0))
    .toSorted((a, b) => a.seq - b.seq);
  return { ...thread, messages };
}

export function caughtUp(held: Thread | undefined, answer: Thread): Thread {
  if (!held || answer.isWhole) return answer;
  return withMessages({ ...answer, older: held.older, messages: held.messages }, answer.messages);
}
