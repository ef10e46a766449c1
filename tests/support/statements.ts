import type { Hub } from '#server/platform/hub.ts';

/** How many SQL statements `work` runs on the hub that it is given. */
export async function statementsOf(hub: Hub, work: (hub: Hub) => Promise<unknown>) {
  let count = 0;
  const db = hub.db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      count += 1;
      return result;
    },
  });
  await work({ ...hub, db });
  return count;
}
