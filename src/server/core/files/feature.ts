import { OWN, THE_ACCOUNTS } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { addFileRoutes } from './routes.ts';

export const files: Feature = {
  routes: [addFileRoutes],
  personalData: {
    files: {
      async read(db, id) {
        const files = await db
          .selectFrom('files')
          .selectAll()
          .where('accountId', '=', id)
          .execute();
        return files.map(({ bytes, ...file }) => ({ ...file, base64: bytes.toString('base64') }));
      },
      erase: (db, id) => db.deleteFrom('files').where('accountId', '=', id).execute(),
    },
  },
  anonymising: { uploads: { delete: OWN }, files: THE_ACCOUNTS },
};
