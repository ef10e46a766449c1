import { createClient } from 'graphql-ws';
import { expect, onTestFinished } from 'vitest';
import { runDueJobs } from '#server/jobs.ts';
import type { Role } from '#shared/roles.ts';
import { GRAPHQL_PATH } from '#shared/site.ts';
import { startHub } from './hub.ts';
import { startPushService } from './push.ts';

export const PUSH_TEXT = 'The keynote moves to the main hall. '.repeat(5).trim();

const SAVE = `mutation ($id: Int, $input: AnnouncementInput!) {
  saveAnnouncement(editionId: 1, id: $id, input: $input) }`;

/** A hub with an admin who writes, and a push service of its own. */
export async function startNewsroom() {
  const event = await startHub();
  const service = await startPushService();
  onTestFinished(service.close);
  service.admit(event.hub);

  async function person(role: Role = 'participant') {
    const member = await event.member(role);
    /** The one field's value, or the refusal. */
    async function call(operation: string, variables = {}) {
      const { data, error } = await event.ask(operation, variables, member.token);
      return error ?? data[Object.keys(data)[0]!];
    }
    return {
      ...member,
      call,
      titles: async (more = '') =>
        (await call(`{ news(editionId: 1 ${more}) { items { title } } }`)).items.map(
          ({ title }: { title: string }) => title,
        ),
      inbox: async (status = 'all') =>
        (await call(`{ inbox(editionId: 1, status: ${status}) { items { id title } } }`)).items,
      addDevice: (subscription: object, more = {}) =>
        call(
          `mutation ($input: SitePushInput!) {
            addSitePush(input: $input) { IdSubscription UserAgent CreatedAt AllowDevice } }`,
          {
            input: {
              IdSite: 1,
              IdSubscription: JSON.stringify(subscription),
              UserAgent: 'Phone',
              ...more,
            },
          },
        ),
    };
  }
  const admin = await person('admin');
  const news = { kind: 'news', status: 'published', title: 'Doors open', message: 'At **nine**.' };
  const write = (input: object = {}, id?: number) =>
    admin.call(SAVE, { id, input: { ...news, ...input } });

  return {
    event,
    service,
    admin,
    person,
    write,
    push: (input: object = {}, id?: number) =>
      write({ kind: 'push', message: PUSH_TEXT, ...input }, id),
    settle: () => runDueJobs(event.hub),
  };
}

export function connect(origin: string, jwt: string) {
  const closed = Promise.withResolvers<number>();
  const client = createClient({
    url: origin.replace('http', 'ws') + GRAPHQL_PATH,
    connectionParams: { jwt },
    retryAttempts: 0,
    on: { closed: (close) => closed.resolve((close as { code: number }).code) },
  });
  onTestFinished(() => client.terminate());
  return {
    closed: closed.promise,
    /** Resolves, once it is listening, to the growing list of what it hears. */
    async hear(field: string) {
      const heard: unknown[] = [];
      client.subscribe(
        { query: `subscription { heard: ${field} }` },
        { next: ({ data }) => void heard.push(data?.heard), error() {}, complete() {} },
      );
      await expect.poll(() => heard.shift()).toBeNull();
      return heard;
    },
  };
}
