import { SimpleGrid, Skeleton, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useScannerState } from '#renderer/domain/scanner/use-scanner-state.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { CameraPanel } from './CameraPanel.tsx';
import { ScannerTest } from './ScannerTest.tsx';
import { SerialPanel } from './SerialPanel.tsx';
import { SoundsPanel } from './SoundsPanel.tsx';
import { TimingPanel } from './TimingPanel.tsx';
import { useTrials } from './use-trials.ts';

export function ScannerSettings(): ReactNode {
  const { state, error, save } = useScannerState();
  const { trials, addTrial } = useTrials();
  if (!state) return error ? <ErrorAlert error={error} /> : <Skeleton h={360} />;

  const { wedge, serial, camera, sounds } = state.settings;
  // The keys start a form afresh when its settings are changed from elsewhere.
  return (
    <SimpleGrid type="container" cols={{ base: 1, '800px': 2 }}>
      <Stack miw={0}>
        <ScannerTest trials={trials} timing={wedge} save={save} />
        <TimingPanel key={JSON.stringify(wedge)} timing={wedge} save={save} />
      </Stack>
      <Stack miw={0}>
        <CameraPanel
          camera={camera}
          save={save}
          onCode={(code) => addTrial({ source: 'camera', readings: [code] })}
        />
        <SerialPanel key={JSON.stringify(serial)} port={serial} state={state.serial} save={save} />
        <SoundsPanel volume={sounds.volume} save={save} />
      </Stack>
    </SimpleGrid>
  );
}
