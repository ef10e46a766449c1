import { KeyRound, Mail, UsersRound } from 'lucide-react';
import type { Route } from '#renderer/domain/route.ts';

const toSignUp = { redirect: '/auth/signup' } as const;

// prettier-ignore
export const routes: Route[] = [
  { path: '/auth/recover', access: 'signed-out', load: () => import('./RecoverPage.tsx') },
  { path: '/auth/signup/:id_product?/:mode?', access: 'signed-out', load: () => import('./SignUpPage.tsx') },
  { path: '/auth/joincode', aliases: ['/joincode'], ...toSignUp },
  { path: '/auth/accreditation', aliases: ['/accreditation'], ...toSignUp },
  { path: '/auth/accreditation/code', aliases: ['/accreditation/code'], ...toSignUp },
  { path: '/auth/accreditation/register', aliases: ['/accreditation/register'], ...toSignUp },
  { path: '/auth/onboarding', ...toSignUp },
  { path: '/claim', access: 'anyone', load: () => import('./ClaimPage.tsx') },
  { path: '/user/password', load: () => import('./PasswordPage.tsx') },
  { path: '/admin/codes', permission: 'organise', load: () => import('./CodesPage.tsx'),
    menu: { section: 'setUp', place: 50, label: 'app.menu.codes', icon: KeyRound } },
  { path: '/admin/staff', permission: 'organise', load: () => import('./StaffPage.tsx'),
    menu: { section: 'setUp', place: 100, label: 'app.menu.staff', icon: UsersRound } },
  { path: '/admin/mail', permission: 'organise', load: () => import('./MailSettingsPage.tsx'),
    menu: { section: 'setUp', place: 110, label: 'app.menu.mail', icon: Mail } },
];
