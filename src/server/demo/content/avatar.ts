import { createCanvas } from '@napi-rs/canvas';

const SIDE = 160;
const SKINS = ['#f6d3b8', '#e8b48e', '#c68b61', '#96603d', '#6b4229'];
const HAIRS = ['#2b2118', '#5a3820', '#a8662c', '#d9b56a', '#8d9199', '#1c1c24', '#7a2e1d'];

/** A cartoon of nobody, the same for the same number. */
export function inventAvatar(number: number): Buffer {
  const canvas = createCanvas(SIDE, SIDE);
  const context = canvas.getContext('2d');
  function oval(colour: string, x: number, y: number, width: number, height: number): void {
    context.fillStyle = colour;
    context.beginPath();
    context.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
    context.fill();
  }
  const hue = (number * 47) % 360;
  const skin = SKINS[number % SKINS.length] ?? '';
  const hair = HAIRS[number % HAIRS.length] ?? '';

  oval(`hsl(${hue}, 70%, 86%)`, 80, 80, SIDE, SIDE);
  if (number % 3 !== 1) oval(hair, 80, 78, 41, number % 3 === 0 ? 50 : 40);
  oval(`hsl(${(hue + 160) % 360}, 45%, 42%)`, 80, 166, 60, 46);
  oval(skin, 80, 114, 12, 16);
  oval(hair, 80, 62, 35, 34);
  oval(skin, 80, 78, 30, 34);
  oval(hair, number % 2 === 0 ? 72 : 88, 48, 25, 13);
  for (const x of [68, 92]) oval('#1a1b1e', x, 78, 3, 3.5);
  context.lineWidth = 2.5;
  context.lineCap = 'round';
  context.beginPath();
  context.arc(80, 88, 11, 0.2 * Math.PI, 0.8 * Math.PI);
  context.stroke();
  return canvas.encodeSync('jpeg', 88);
}
