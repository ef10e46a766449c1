import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useSignOut } from '#renderer/domain/sign-in.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { AccountDoor } from './AccountDoor.tsx';
import { LinkForm } from './LinkForm.tsx';
import { AccountLinkDocument } from './operations.generated.ts';
import { RedeemCode } from './RedeemCode.tsx';

/** Where every mailed link leads. With no token, it adds a ticket to the account that is signed in. */
export default function ClaimPage(): ReactNode {
  const { hash, search } = useLocation();
  const isSignedIn = useIsSignedIn();
  const token =
    new URLSearchParams(hash.slice(1)).get('token') ?? new URLSearchParams(search).get('token');
  if (token) return <OpenedLink key={token} token={token} />;
  return isSignedIn ? <RedeemCode /> : <Navigate to={`/auth/signup${search}`} replace />;
}

function OpenedLink({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const isSignedIn = useIsSignedIn();
  const signOut = useSignOut();
  // Not read again once it is followed, which uses it up.
  const { data, error, reload } = useRead(AccountLinkDocument, { token }, { steady: true });
  const link = data?.accountLink;

  if (link?.forAnotherAccount && isSignedIn) {
    return (
      <AccountDoor
        title={t('account.link.otherTitle')}
        text={t('account.link.otherText', { email: link.email })}
      >
        <Button onClick={signOut}>{t('signIn.signOut')}</Button>
      </AccountDoor>
    );
  }
  if (link) return <LinkForm token={token} link={link} onRefused={reload} />;
  if (!error) return <LoadingScreen />;
  if (refusalOf(error).code !== 'error.link_void')
    return <Failure error={error} onRetry={reload} />;
  return (
    <AccountDoor title={t('account.link.voidTitle')} text={t('error.link_void')}>
      <Button
        component={Link}
        to={isSignedIn ? '/user/password' : '/auth/recover'}
        variant="default"
      >
        {t(isSignedIn ? 'account.password.title' : 'signIn.recover')}
      </Button>
      <Button component={Link} to={isSignedIn ? '/claim' : '/auth/signup/ticket'} variant="default">
        {t('account.ticket.tab')}
      </Button>
    </AccountDoor>
  );
}
