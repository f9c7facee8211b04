import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ASSETS_DIR } from '../../tools/creator/assetFiles';

const UI = 'atlases/ui';
const SCENERY = 'regions/tang_frontier/scenery';

type FrameData = Record<'trimX' | 'trimY' | 'width' | 'height' | 'borderLeft' | 'borderRight', number>;

function framesOf(sheet: string): Record<string, FrameData> {
  const { subMetas } = JSON.parse(readFileSync(join(ASSETS_DIR, 'resources', `${sheet}.plist.meta`), 'utf8'));
  const frames = Object.values<{ name: string; userData: FrameData }>(subMetas);
  return Object.fromEntries(frames.map(({ name, userData }) => [name, userData]));
}

/** A committed frame's columns of pixels, as they look over black. */
async function columnsOf(sheet: string, name: string): Promise<Buffer[]> {
  const { trimX, trimY, width, height } = framesOf(sheet)[name];
  const atlas = sharp(join(ASSETS_DIR, 'resources', `${sheet}.png`));
  const pixels = await atlas.extract({ left: trimX, top: trimY, width, height }).flatten().rotate(90).raw().toBuffer();
  return Array.from({ length: width }, (_, x) => pixels.subarray(x * height * 3, (x + 1) * height * 3));
}

const gaps = (a: Buffer, b: Buffer) => Array.from(a, (value, i) => Math.abs(value - b[i]));

const SLICED = Object.entries(framesOf(UI)).filter(([, frame]) => frame.borderLeft > 0);

it.each(SLICED)('%s is the same all the way between its borders, so it stretches cleanly', async (name, frame) => {
  const middle = (await columnsOf(UI, name)).slice(frame.borderLeft, -frame.borderRight);
  expect(Math.max(...middle.flatMap((column) => gaps(column, middle[0])))).toBeLessThan(4);
});

it.each([
  [UI, 'paper'],
  [SCENERY, 'far'],
  [SCENERY, 'middle'],
  [SCENERY, 'near'],
  [SCENERY, 'ground'],
])('%s: %s meets itself at its edges without a seam', async (sheet, name) => {
  const columns = await columnsOf(sheet, name);
  const seam = gaps(columns[0], columns[columns.length - 1]);
  expect(seam.reduce((sum, gap) => sum + gap) / seam.length).toBeLessThan(5);
});
