import { writeAtlas } from '../creator/atlas';
import { syncMetas } from '../creator/meta';
import type { Sheet } from './brush';
import { FIGURE_SHEETS } from './figures';
import { INTERFACE_SHEET } from './interface';
import { bake } from './pipeline/bake';
import { pack } from './pipeline/pack';
import { toPalette } from './pipeline/palette';
import { encodePng } from './pipeline/png';
import { SCENERY_SHEETS } from './scenery';

const SHEETS: Sheet[] = [INTERFACE_SHEET, ...FIGURE_SHEETS, ...SCENERY_SHEETS];

async function build({ path, pictures }: Sheet): Promise<void> {
  const baked = await Promise.all(pictures.map(async (picture) => ({ picture, bitmap: await bake(picture) })));
  const { atlas, frames } = pack(baked);
  const { width, height } = atlas;
  const png = encodePng(await toPalette(atlas, 0));
  writeAtlas(`resources/${path}`, png, { width, height }, frames);
  console.log(`${path}: ${frames.length} frames, ${width} x ${height}, ${Math.ceil(png.length / 1024)} KB`);
}

async function main(word = ''): Promise<void> {
  const chosen = SHEETS.filter(({ path }) => path.includes(word));
  if (chosen.length === 0)
    throw new Error(`No sheet's path contains "${word}". There are: ${SHEETS.map(({ path }) => path).join(', ')}.`);
  for (const sheet of chosen) await build(sheet);
  syncMetas();
}

void main(process.argv[2]);
