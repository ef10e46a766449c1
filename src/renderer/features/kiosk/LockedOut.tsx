import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './Kiosk.module.css';
import { Screen } from './Screen.tsx';

/** A kiosk that cannot take up its pairing. Visitors pass by, so it offers nothing to press. */
export default function LockedOut(): ReactNode {
  const { t } = useTranslation();
  return (
    <main className={classes.kiosk}>
      <div className={classes.stage}>
        <Screen icon={Lock} title={t('kiosk.lockedOut.title')} text={t('kiosk.lockedOut.text')} />
      </div>
      <p className={classes.notice}>{t('kiosk.lockedOut.forStaff')}</p>
    </main>
  );
}
