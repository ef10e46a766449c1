import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { listViews, type PageViews } from './page-views.ts';

const PageViewsType = builder.objectRef<PageViews>('PageViews').implement({
  fields: (t) => ({
    day: t.expose('day', { type: 'Day' }),
    route: t.exposeString('route', { description: 'A pattern, such as /page/:id_page.' }),
    views: t.exposeInt('views'),
  }),
});

export const queries: Queries = (t) => ({
  pageViews: editionField(t, {
    type: [PageViewsType],
    description: "The views of the edition's whole site in the last `days`, today included.",
    role: 'organise',
    args: { days: t.arg.int({ defaultValue: 30 }) },
    resolve: ({ editionId, days }, { hub }) => listViews(hub, editionId, days),
  }),
});
