import { builder } from '#server/platform/graphql/builder.ts';
import { listViews, type PageViews } from './page-views.ts';

const PageViewsType = builder.objectRef<PageViews>('PageViews').implement({
  fields: (t) => ({
    day: t.expose('day', { type: 'Day' }),
    route: t.exposeString('route', { description: 'A pattern, such as /page/:id_page.' }),
    views: t.exposeInt('views'),
  }),
});

builder.queryField('pageViews', (t) =>
  t.field({
    type: [PageViewsType],
    description: "The views of the edition's whole site in the last `days`, today included.",
    authScopes: { account: true },
    args: { editionId: t.arg.int(), days: t.arg.int({ defaultValue: 30 }) },
    resolve: (_root, { editionId, days }, { hub, viewer }) =>
      listViews(hub, viewer, editionId, days),
  }),
);
