import { useComputedColorScheme } from '@mantine/core';
import { createContext, use, useState, type ReactNode } from 'react';

export const FOYER_ICON = new URL('../../../resources/icon.svg', import.meta.url).href;

/** A logo may be this many times as wide as it is high. */
const WIDEST = 3.5;

export const LogoContext = createContext<Record<'mainLogo' | 'alternativeLogo', string | null>>({
  mainLogo: null,
  alternativeLogo: null,
});

/** The site's logo, its alternative one in the dark, and Foyer's where neither can be shown. */
export function Logo({ size }: { size: number }): ReactNode {
  const { mainLogo, alternativeLogo } = use(LogoContext);
  const isDark = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark';
  const [broken, setBroken] = useState<string | null>(null);
  const own = isDark ? (alternativeLogo ?? mainLogo) : (mainLogo ?? alternativeLogo);
  return (
    <img
      src={own && own !== broken ? own : FOYER_ICON}
      alt=""
      height={size}
      style={{ minWidth: size, maxWidth: size * WIDEST, objectFit: 'contain', flex: 'none' }}
      onError={() => setBroken(own)}
    />
  );
}
