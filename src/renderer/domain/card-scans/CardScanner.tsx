import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useToggle } from '@mantine/hooks';
import { Camera, CameraOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CameraPicture } from '#renderer/domain/scanner/CameraPicture.tsx';
import { useScannerState } from '#renderer/domain/scanner/use-scanner-state.ts';
import { useScanner } from '#renderer/domain/scanner/use-scanner.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { cardCodesIn } from '#shared/contacts.ts';
import { LIMITS } from '#shared/limits.ts';

interface Props {
  onScan: (readings: string[]) => void;
  /** For codes of another kind: the word on the button, and how to tell them. */
  verb?: string;
  codesIn?: (readings: readonly string[]) => string[];
}

/** Takes a badge or a contact code from the camera, a scanner or the keyboard. `onScan` may refuse. */
export function CardScanner({ onScan, verb, codesIn = cardCodesIn }: Props): ReactNode {
  const { t } = useTranslation();
  const camera = useScannerState().state?.settings.camera;
  // A phone is here to use its camera; a laptop may have a scanner.
  const [cameraOn, toggleCamera] = useToggle(
    matchMedia('(pointer: coarse)').matches ? [true, false] : [false, true],
  );
  const [typed, setTyped] = useState('');
  const scan = useAction(async (readings: string[]) => {
    onScan(readings);
    setTyped('');
    if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(60);
  }, 'in-place');
  useScanner({
    onScan: scan.run,
    isKnownCode: async (readings) => codesIn(readings).length > 0,
  });

  return (
    <Stack gap="sm">
      {cameraOn && camera && <CameraPicture choice={camera} onCode={(code) => scan.run([code])} />}
      <Button
        variant={cameraOn ? 'default' : 'filled'}
        leftSection={cameraOn ? <CameraOff size={18} /> : <Camera size={18} />}
        onClick={() => toggleCamera()}
      >
        {t(cameraOn ? 'people.scan.cameraOff' : 'people.scan.cameraOn')}
      </Button>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          scan.run([typed.replace(/\s/g, '')]);
        }}
      >
        <Group gap="xs" align="flex-end" wrap="nowrap">
          <TextInput
            flex={1}
            label={t('people.scan.typed')}
            autoComplete="off"
            autoCapitalize="characters"
            maxLength={LIMITS.code}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="default" disabled={typed.trim() === ''}>
            {verb ?? t('people.scan.add')}
          </Button>
        </Group>
      </form>
      <ErrorAlert error={scan.error} />
    </Stack>
  );
}
