import { TextInput } from '@mantine/core';
import { Delete } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesktopApp } from '#renderer/domain/host.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { signInInput } from '#shared/inputs.ts';
import { KIOSK_LIMITS } from '#shared/kiosk.ts';
import keys from './Keyboard.module.css';
import { Key } from './Keyboard.tsx';
import classes from './Kiosk.module.css';
import { BigButton, Sheet, TARGET } from './Screen.tsx';
import { TouchForm } from './TouchForm.tsx';

const { min, max } = KIOSK_LIMITS.pinDigits;

interface Props {
  hasPin: boolean;
  onUnlocked: () => void;
  onCancel: () => void;
}

export function PinPad({ hasPin, onUnlocked, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  const { call } = useDesktopApp();
  const [pin, setPin] = useState('');
  const unlock = useAction(async () => {
    setPin('');
    await call('kiosk.unlock', { pin });
    onUnlocked();
  }, 'in-place');
  const enter = (typed: string): void => setPin(typed.replace(/\D/g, '').slice(0, max));

  const cancel = (
    <BigButton variant="default" onClick={onCancel}>
      {t('app.cancel')}
    </BigButton>
  );
  if (!hasPin)
    return (
      <TouchForm
        title={t('kiosk.staff.open')}
        text={t('kiosk.staff.asAdmin')}
        schema={signInInput}
        initial={{ email: '', password: '' }}
        onSubmit={(account) => call('kiosk.unlockAsAdmin', account).then(onUnlocked)}
        onCancel={onCancel}
      />
    );

  const digit = (face: string): ReactNode => (
    <Key key={face} onPress={() => enter(pin + face)}>
      {face}
    </Key>
  );
  return (
    <form
      className={classes.stage}
      onSubmit={(event) => {
        event.preventDefault();
        unlock.run();
      }}
    >
      <Sheet
        title={t('kiosk.staff.enterPin')}
        actions={
          <>
            {cancel}
            <BigButton type="submit" loading={unlock.busy} disabled={pin.length < min}>
              {t('kiosk.staff.unlock')}
            </BigButton>
          </>
        }
      >
        <TextInput
          type="password"
          aria-label={t('field.pin')}
          w="min(100%, 380px)"
          styles={{ input: { height: TARGET, fontSize: 32, textAlign: 'center' } }}
          inputMode="none"
          autoComplete="off"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- it is all there is to fill in
          autoFocus
          value={pin}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
        />
        <ErrorAlert error={unlock.error} />
        <fieldset className={keys.digits} aria-label={t('kiosk.keys.keyboard')}>
          {Array.from('123456789', digit)}
          <span />
          {digit('0')}
          <Key label={t('kiosk.keys.erase')} onPress={() => enter(pin.slice(0, -1))}>
            <Delete />
          </Key>
        </fieldset>
      </Sheet>
    </form>
  );
}
