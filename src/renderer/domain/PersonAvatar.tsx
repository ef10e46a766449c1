import { Avatar } from '@mantine/core';
import { User } from 'lucide-react';
import type { ReactNode } from 'react';

/** Each is dark enough for white letters. */
const COLOURS = ['#3b4fd8', '#0f766e', '#a21caf', '#b45309', '#0369a1', '#be123c', '#4d7c0f'];

const graphemes = new Intl.Segmenter();

function initialsOf(name: string): string {
  const words = name.split(/\s+/).filter(Boolean);
  return [...words.slice(0, 1), ...words.slice(1).slice(-1)]
    .map((word) => graphemes.segment(word).containing(0)?.segment)
    .join('')
    .toUpperCase();
}

interface Props {
  name: string;
  src?: string | null;
  size?: number;
}

/** A picture, or else initials. Screen readers skip it: write the name beside it. */
export function PersonAvatar({ name, src, size = 40 }: Props): ReactNode {
  const sum = name.split('').reduce((total, unit) => total + unit.charCodeAt(0), 0);
  const placeholder = { background: COLOURS[sum % COLOURS.length], color: 'white' };
  return (
    <Avatar src={src} alt="" size={size} styles={{ placeholder }} aria-hidden>
      {initialsOf(name) || <User size={size * 0.55} />}
    </Avatar>
  );
}
