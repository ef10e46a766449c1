import type { FieldMap } from '@pothos/core';
import type { Page } from '#shared/paging.ts';
import { builder } from './builder.ts';

type Types = typeof builder.$inferSchemaTypes;
type Ref<Shape> = PothosSchemaTypes.ObjectRef<Types, Shape>;

/** The answer of every list that comes in pages. `more` adds what is said of the list itself. */
export function pageType<Item, More = unknown>(
  item: Ref<Item>,
  more?: (t: PothosSchemaTypes.ObjectFieldBuilder<Types, More>) => FieldMap,
): Ref<Page<Item> & More> {
  const page = builder.objectRef<Page<unknown>>(`${item.name}List`).implement({
    fields: (t) => ({
      items: t.field({ type: [item as Ref<unknown>], resolve: ({ items }) => items }),
      next: t.exposeString('next', { nullable: true, description: 'The next page’s `after`.' }),
      ...more?.(t as never),
    }),
  });
  return page as unknown as Ref<Page<Item> & More>;
}
