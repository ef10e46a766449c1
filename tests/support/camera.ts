import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import bwip from 'bwip-js/node';
import { toPicture, type Picture } from '#shared/scanning/decoding/picture.ts';
import { scratchFolder } from './folders.ts';

const [WIDTH, HEIGHT] = [640, 480];

/** A code drawn by bwip-js, on paper held in front of a dark room. */
export async function ticketPicture(bcid: string, text: string, degrees = 4): Promise<Picture> {
  const code = await loadImage(await bwip.toBuffer({ bcid, text, scale: 4 }));
  const scale = Math.min(420 / code.width, 280 / code.height);
  const [width, height] = [code.width * scale, code.height * scale];
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
  context.fillStyle = '#456';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.translate(WIDTH / 2, HEIGHT / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.fillStyle = '#ddd';
  context.fillRect(-width / 2 - 45, -height / 2 - 45, width + 90, height + 90);
  context.drawImage(code, -width / 2, -height / 2, width, height);
  return toPicture(context.getImageData(0, 0, WIDTH, HEIGHT));
}

/** Chromium's flags for a camera that shows this picture. Permission is still asked for. */
export function cameraShowing({ width, height, grey }: Picture): string[] {
  const file = join(scratchFolder(), 'camera.y4m');
  const header = `YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  const noColour = Buffer.alloc(grey.length / 2, 128);
  writeFileSync(file, Buffer.concat([Buffer.from(header), Buffer.from(grey), noColour]));
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`];
}
