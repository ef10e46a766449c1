import { createPath, UNSAFE_createMemoryHistory as createMemoryHistory } from 'react-router';
import { expect, test } from 'vitest';
import { withEditionInAddress } from '#renderer/app/edition-history.ts';
import { ATTENDEE_MENU, STAFF_MENU } from '#renderer/app/menu.ts';
import * as rules from '#renderer/app/route-rules.ts';
import type { Role } from '#shared/roles.ts';
import { APP_ROUTES } from '#shared/routes.ts';
import { MODULES, SUBMODULES } from '#shared/site.ts';

const { forgottenBetween, landingFor, obstacleTo, redirectFor, routeAt, scrollTargetFor } = rules;
const ALL = [...MODULES, ...SUBMODULES];
const built = () => true;
const words = (text: string) => text.trim().split(/\s+/);
const obstacleAt = (path: string, roles: Role[], modules: readonly string[] = ALL) =>
  obstacleTo(routeAt(path)!, { roles, modules });

/** The modules of which one must be on, and the addresses that they open. */
const PLATFORM: Record<string, string> = {
  '': `/ /page/1 /onboarding /onboarding/home /onboarding/profile /onboarding/push /onboarding/policy
    /user /user/profile /user/password /user/badge /user/notifications /user/policy /user/certificates
    /user/program_view_mode /user/developers
    /people/networking /people/user/1 /user/1 /people/custom/1
    /ticket/scan /ticket/badge /ticket/readiness /setup/guests /admin/review /admin/dashboard
    /admin/guests/import /admin/badges /admin/checkpoints /admin/stations /admin/kiosk
    /admin/overview /admin/audit /admin/backups
    /admin/attendees
    /admin/site
    /admin/editions
    /admin/ticket-types
    /admin/pages/1
    /admin/reports
    /admin/codes /admin/staff /admin/mail`,
  JOBS: `/user/job_placement
    /jobs/manager /jobs/manager/all /jobs/manager/posted /jobs/manager/drafted /jobs/manager/add
    /jobs/manager/job_post/1 /jobs/manager/job_post/1/edit /jobs/manager/job_post/1/applicants
    /jobs/announces /jobs/announces/job_offer/1 /jobs/admin/company`,
  MATCHMAKING: '/onboarding/matchmaking /user/matchmaking',
  NETWORKING: '/onboarding/networking /user/networking',
  'TIMETABLE NEWS NETWORKING MEETING': '/onboarding/notification',
  VIDEOCHAT: '/onboarding/videochat /videochat /appointment/1',
  MEETING: '/onboarding/appointment /user/appointments /admin/meetings',
  EXPO: '/expo/1 /expo/1/stand/2 /stand/2 /my-stand /admin/expo',
  'EXPO.benefit': '/benefit',
  'EXPO.competition EXPO.rating': '/expo/1/stand/2/vote /admin/voting',
  CHAT: '/chat /chat/1',
  PEOPLE_PAGE: '/people/1',
  TIMETABLE: `/timetable /rooms /rooms/day/2 /rooms/day/2/1 /rooms/1 /my-agenda /my-agenda/day/2
    /speech/1 /live/now /admin/programme /admin/programme/import`,
  NEWS: '/notifications/1 /notification/1/2',
  ADMIN_AVVISI: '/admin/status /admin/status/create /admin/status/edit/1',
  PUSH: `/push/notifications /push/notifications/draft /push/notifications/manage
    /push/notifications/manage/edit/1 /push/notifications/manage/create`,
  CONTACT_EXCHANGE: '/contacts /contacts/scan',
};
const PLATFORM_PATHS = Object.values(PLATFORM).flatMap(words);

const LOGIN = '/auth/login';
const SIGN_UP = '/auth/signup';
/** Where each address leads when signed out and when signed in. */
const OTHERS: [paths: string, signedOut: string | undefined, signedIn: string | undefined][] = [
  ['/pages/terms /auth', LOGIN, LOGIN],
  ['/auth/login /auth/recover /auth/signup /auth/signup/3 /auth/signup/3/code', undefined, '/'],
  ['/auth/joincode /auth/accreditation /auth/onboarding /joincode', SIGN_UP, SIGN_UP],
  ['/auth/accreditation/code /auth/accreditation/register /accreditation', SIGN_UP, SIGN_UP],
  ['/styleguide /no-participant /change-event /change-event/1/change-edition', LOGIN, undefined],
  ['/tredo /claim', undefined, undefined],
  ['/nowhere /auth/nowhere /speech /e/1 /e/one/two', LOGIN, LOGIN],
];

test.each(OTHERS)('%s', (paths, signedOut, signedIn) => {
  for (const path of words(paths)) {
    const leadsTo = [redirectFor(path, false, built), redirectFor(path, true, built)];
    expect([path, ...leadsTo]).toEqual([path, signedOut, signedIn]);
  }
});

test.each(Object.entries(PLATFORM))(
  'a sign-in, a role and [%s] open their pages',
  (gate, paths) => {
    const needed = gate ? words(gate) : [];
    for (const path of words(paths)) {
      const opensWith = (modules: string[]) => !obstacleAt(path, ['admin'], modules);
      expect({
        path,
        signedOut: redirectFor(path, false, built),
        signedIn: redirectFor(path, true, built),
        withNoRole: obstacleAt(path, []),
        withOthersOnly: opensWith(ALL.filter((module) => !needed.includes(module))),
        withAnyOne: needed.every((module) => opensWith([module, module.split('.')[0]!])),
      }).toEqual({
        path,
        signedOut: LOGIN,
        signedIn: undefined,
        withNoRole: 'no-participant',
        withOthersOnly: needed.length === 0,
        withAnyOne: true,
      });
    }
  },
);

test('the addresses above reach every row of the table, and every menu item has a row', () => {
  const reached = [...PLATFORM_PATHS, ...OTHERS.flatMap(([paths]) => words(paths))].map(routeAt);
  expect(APP_ROUTES.filter((route) => !reached.includes(route))).toEqual([]);
  const items = [...ATTENDEE_MENU, ...STAFF_MENU.flatMap((section) => section.items)];
  expect(items.filter(({ to }) => !routeAt(to))).toEqual([]);
});

test('an alias is its page, and a row with no page is unknown even beside a wider row', () => {
  expect(routeAt('/stand/2')).toBe(routeAt('/expo/1/stand/2'));
  expect(routeAt('/user/2')).toBe(routeAt('/people/user/2'));
  const hasPage = (path: string) => ['/people/user/:id_user', '/onboarding/:step?'].includes(path);
  const paths = ['/user/2', '/user/job_placement', '/onboarding/policy'];
  expect(paths.map((path) => redirectFor(path, true, hasPage))).toEqual([
    undefined,
    LOGIN,
    undefined,
  ]);
});

test('a submodule needs its module, staff pages need a role, and changing event needs neither', () => {
  expect(obstacleAt('/benefit', ['participant'], ['EXPO.benefit'])).toBe('module-off');
  expect(PLATFORM_PATHS.filter((path) => obstacleAt(path, ['participant']))).toEqual(
    PLATFORM_PATHS.filter((path) =>
      /^\/(admin|ticket|setup|jobs\/admin|push\/notifications\/manage)/.test(path),
    ),
  );
  expect(obstacleAt('/change-event', [], [])).toBeUndefined();
});

test('onboarding has no menu, and a chat no bottom bar', () => {
  const hiding = (what: string) => PLATFORM_PATHS.filter((path) => routeAt(path)?.hides === what);
  expect(hiding('menus')).toEqual(
    PLATFORM_PATHS.filter((path) => /^\/(onboarding|setup)/.test(path)),
  );
  expect(hiding('bottom-bar')).toEqual(['/chat/1']);
});

test.each<[string | null, Role[], string | undefined]>([
  [null, ['participant'], undefined],
  ['timetable', ['participant'], '/timetable'],
  ['/page/3', ['speaker', 'desk-staff'], '/page/3'],
  ['/page/3', ['desk-staff'], '/ticket/scan'],
  [null, ['admin'], '/ticket/scan'],
  ...words(
    '/ /chat /nowhere /admin/badges /auth/login /no-participant /onboarding //example.com',
  ).map((home): [string, Role[], undefined] => [home, ['participant'], undefined]),
])('with DefaultHome %s the root leads %j to %s', (defaultHome, roles, expected) => {
  const standing = { roles, modules: ['TIMETABLE'], atStation: false };
  expect(landingFor({ defaultHome }, standing, built)).toBe(expected);
});

test.each([
  ['/jobs/announces', '/jobs/announces/job_offer/1', []],
  ['/jobs/announces/job_offer/1', '/user', ['jobOffer']],
  ['/rooms', '/rooms/1', []],
  ['/rooms/day/2', '/timetable', ['room']],
  ['/rooms/1', '/rooms', ['speech']],
  ['/rooms/day/2/1', '/', ['room', 'speech']],
  ['/timetable', '/speech/1', []],
  ['/speech/1', '/rooms/1', []],
  ['/speech/1', '/chat', ['speech']],
  ['/timetable', '/user', ['speech']],
])('going from %s to %s forgets %j', (from, to, forgotten) => {
  expect(forgottenBetween(from, to)).toEqual(forgotten);
});

test('an anchor scrolls into view, three lists keep their place, and the rest go to the top', () => {
  const saved = new Map(PLATFORM_PATHS.map((path) => [path, 640]));
  const targetOf = (pathname: string, hash = '') => scrollTargetFor({ pathname, hash }, saved);
  expect(targetOf('/timetable', '#caff%C3%A8')).toEqual({ anchor: 'caffè' });
  expect(targetOf('/timetable')).toEqual({ top: 640 });
  expect(PLATFORM_PATHS.filter((path) => JSON.stringify(targetOf(path)) !== '{"top":0}')).toEqual([
    '/people/networking',
    '/expo/1',
    '/timetable',
  ]);
});

function addressBar(start: string) {
  const bar = createMemoryHistory({ initialEntries: [start] });
  return { ...withEditionInAddress(bar), shown: () => createPath(bar.location) };
}

test.each([
  ['/e/1/2/user', '/user/badge?from=mail#qr', '/e/1/2/user/badge?from=mail#qr'],
  ['/e/1/2/user', '/', '/e/1/2'],
  ['/e/1/2', '/auth/signup', '/e/1/2/auth/signup'],
  ['/e/1/2', '/e/3/4/user', '/e/3/4/user'],
  ['/user', '/user/badge', '/user/badge'],
  ...words('/no-participant /change-event /change-event/1/change-edition /auth/login /nowhere').map(
    (path) => ['/e/1/2/user', path, path],
  ),
])('at %s a link to %s reads, and leads to, %s', (start, to, expected) => {
  const { history, shown } = addressBar(start);
  expect(history.createHref(to)).toBe(expected);
  history.push(to);
  expect(shown()).toBe(expected);
});

test('pages see plain paths, the edition outlasts signing in, and going back restores it', () => {
  const { history, choice, shown } = addressBar('/user');
  const seen: string[] = [];
  history.listen(({ location }) => seen.push(location.pathname));
  history.push('/e/1/2/page/5');
  expect([history.location.pathname, choice()]).toEqual([
    '/page/5',
    { containerId: 1, editionId: 2 },
  ]);
  history.push('/auth/login');
  history.replace('/');
  expect(shown()).toBe('/e/1/2');
  history.go(-2);
  expect(choice()).toBeNull();
  history.go(1);
  expect([seen, choice()?.editionId]).toEqual([['/user', '/page/5'], 2]);
});
