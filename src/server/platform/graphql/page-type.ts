import { builder } from './builder.ts';
import type { Page } from '#shared/paging.ts';

type Ref<Shape> = PothosSchemaTypes.ObjectRef<typeof builder.$inferSchemaTypes, Shape>;

export function pageType<Item>(item: Ref<Item>): Ref<Page<Item>> {
  const page = builder.objectRef<Page<unknown>>(`${item.name}List`).implement({
    fields: (t) => ({
      items: t.field({ type: [item as Ref<unknown>], resolve: ({ items }) => items }),
      next: t.exposeString('next', { nullable: true, description: 'The next page’s `after`.' }),
    }),
  });
  return page as Ref<Page<Item>>;
}
