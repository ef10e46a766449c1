import { ABOUT_NOBODY, OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { exportAttendance, exportRegister, exportRoom } from './exports.ts';
import * as resolvers from './resolvers.ts';
import { addCertificateRoutes } from './routes.ts';

export const attendance: Feature = {
  resolvers: [resolvers],
  routes: [addCertificateRoutes],
  exports: {
    attendance: { role: 'supervise', load: exportAttendance },
    register: { role: 'supervise', load: exportRegister },
    room: { role: 'supervise', load: exportRoom },
  },
  personalData: {
    attendanceCorrectionsMade: {
      read: (db, id) =>
        db
          .selectFrom('attendanceCorrections')
          .select('madeAt')
          .where('accountId', '=', id)
          .execute(),
      erase: (db, id) =>
        db
          .updateTable('attendanceCorrections')
          .set({ accountId: null })
          .where('accountId', '=', id)
          .execute(),
    },
  },
  anonymising: {
    certificates: { delete: OWN },
    attendanceCorrections: { scrub: OWN, to: { reason: '', accountId: null } },
    certificateTemplates: ABOUT_NOBODY,
    courses: ABOUT_NOBODY,
  },
};
