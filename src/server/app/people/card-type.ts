import { builder } from '#server/platform/graphql/builder.ts';
import type { PersonCard } from './cards.ts';

export const PersonCardType = builder.objectRef<PersonCard>('PersonCard').implement({
  fields: (t) => ({
    id: t.exposeInt('id', { description: "The account's." }),
    name: t.exposeString('name', { description: 'Empty for someone who has given none.' }),
    company: t.exposeString('company'),
    role: t.exposeString('role'),
    avatar: t.exposeString('avatar', { nullable: true }),
  }),
});
