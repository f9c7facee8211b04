import { join } from 'node:path';
import sharp from 'sharp';
import { ITEM_IDS } from '../../assets/scripts/data/items';
import { ASSETS_DIR, readMeta } from '../../tools/creator/assetFiles';
import { bundledPath } from '../../tools/creator/bundles';

const SHEET = bundledPath('atlases/items');
/** Of the disc in an icon's middle that no rarity's frame reaches into. */
const RADIUS = 35;
/** A step in brightness that is a line, and not a wash. */
const LINE_STEP = 60;
/** The share of their lines that two pictures may have in common. A picture that is only tinted anew keeps more. */
const MOST_ALIKE = 0.6;

/** Where a picture has lines, whatever its colours and its frame. */
type Drawing = Uint8Array;

async function drawingsOf(ids: readonly string[], tint?: string): Promise<Drawing[]> {
  const file = sharp(join(ASSETS_DIR, `${SHEET}.png`)).flatten();
  const atlas = tint ? sharp(await file.tint(tint).png().toBuffer()) : file;
  const { data, info } = await atlas.greyscale().raw().toBuffer({ resolveWithObject: true });
  const frames = Object.values(readMeta(`${SHEET}.plist`, ASSETS_DIR).subMetas);
  return ids.map((id) => {
    const { trimX, trimY, width, height } = frames.find(({ name }) => name === id).userData as Record<string, number>;
    const lines: number[] = [];
    for (let y = -RADIUS; y <= RADIUS; y++) {
      for (let x = -RADIUS; x <= RADIUS; x++) {
        if (Math.hypot(x, y) > RADIUS) continue;
        const at = (trimY + height / 2 + y) * info.width + trimX + width / 2 + x;
        const step = Math.hypot(data[at + 1] - data[at - 1], data[at + info.width] - data[at - info.width]);
        lines.push(Number(step > LINE_STEP));
      }
    }
    return Uint8Array.from(lines);
  });
}

function likeness(a: Drawing, b: Drawing): number {
  let [both, either] = [0, 0];
  for (let at = 0; at < a.length; at++) {
    both += a[at] & b[at];
    either += a[at] | b[at];
  }
  return both / either;
}

function twins(ids: readonly string[], drawings: Drawing[]): string[] {
  return ids.flatMap((id, at) =>
    ids.slice(0, at).flatMap((other, before) => {
      return likeness(drawings[at], drawings[before]) > MOST_ALIKE ? `${other} and ${id}` : [];
    }),
  );
}

it('has a drawing of its own for every item, and not only another frame or colour', async () => {
  expect(twins(ITEM_IDS, await drawingsOf(ITEM_IDS))).toEqual([]);
});

it('would find a picture that was only tinted anew', async () => {
  const drawings = [...(await drawingsOf(['snow_lotus', 'millet'])), ...(await drawingsOf(['millet'], '#3060ff'))];
  expect(twins(['snow_lotus', 'millet', 'blue_millet'], drawings)).toEqual(['millet and blue_millet']);
});
