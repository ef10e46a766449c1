import { ArrowBigUp, ArrowRightToLine, Delete, Space } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './Keyboard.module.css';

const LAYERS = {
  letters: ['qwertyuiop', "asdfghjkl'", 'zxcvbnm-'],
  symbols: ['1234567890', '_+&/(),:!#', '"?*=%$€~'],
  accents: ['àáâäãèéêëç', 'ìíîïòóôöõñ', 'ùúûüåøæß'],
  moreAccents: ['ąăćčďđęěğı', 'łľńňőœřśşš', 'șțťůűýżž'],
};
type Layer = keyof typeof LAYERS;

const EMAIL_ENDING = '.com';

/** German names have no capital ß, whose upper case would be two letters. */
const capital = (letter: string): string => (letter === 'ß' ? letter : letter.toUpperCase());

interface KeyProps {
  onPress: () => void;
  /** For a key that shows no character of its own. */
  label?: string;
  pressed?: boolean;
  wide?: boolean;
  children: ReactNode;
}

export function Key({ onPress, label, pressed, wide, children }: KeyProps): ReactNode {
  return (
    <button
      type="button"
      className={classes.key}
      data-wide={wide}
      aria-label={label}
      aria-pressed={pressed}
      // The field keeps the focus, and so its caret.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

interface Props {
  forEmail: boolean;
  /** The next letter is a capital, unless Shift says otherwise. */
  startsWord: boolean;
  onType: (text: string) => void;
  onErase: () => void;
  onNext: () => void;
}

export function Keyboard({ forEmail, startsWord, onType, onErase, onNext }: Props): ReactNode {
  const { t } = useTranslation();
  const [layer, setLayer] = useState<Layer>('letters');
  const [shifted, setShifted] = useState(false);
  const upper = startsWord !== shifted;

  function type(text: string): void {
    onType(text);
    setShifted(false);
    if (layer !== 'symbols') setLayer('letters');
  }

  const keysOf = (row = ''): ReactNode =>
    Array.from(row, (letter) => {
      const text = upper ? capital(letter) : letter;
      return (
        <Key key={letter} onPress={() => type(text)}>
          {text}
        </Key>
      );
    });
  const switchTo = (other: Exclude<Layer, 'letters'>, face: string): ReactNode => (
    <Key
      label={`${face}: ${t(`kiosk.keys.${other}`)}`}
      pressed={layer === other}
      onPress={() => setLayer(layer === other ? 'letters' : other)}
    >
      {face}
    </Key>
  );

  const [top, middle, bottom] = LAYERS[layer];
  return (
    <fieldset className={classes.keyboard} aria-label={t('kiosk.keys.keyboard')}>
      {keysOf(top)}
      {keysOf(middle)}
      <Key label={t('kiosk.keys.shift')} pressed={upper} onPress={() => setShifted(!shifted)}>
        <ArrowBigUp />
      </Key>
      {keysOf(bottom)}
      <Key label={t('kiosk.keys.erase')} onPress={onErase}>
        <Delete />
      </Key>
      {switchTo('symbols', '123')}
      {switchTo('accents', 'àé')}
      {switchTo('moreAccents', 'čł')}
      {keysOf('@')}
      {forEmail ? (
        <Key wide onPress={() => type(EMAIL_ENDING)}>
          {EMAIL_ENDING}
        </Key>
      ) : (
        <Key wide label={t('kiosk.keys.space')} onPress={() => type(' ')}>
          <Space />
        </Key>
      )}
      {keysOf('.')}
      <Key label={t('kiosk.keys.next')} onPress={onNext}>
        <ArrowRightToLine />
      </Key>
    </fieldset>
  );
}
