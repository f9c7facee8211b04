import { writeAtlas } from '../creator/atlas';
import { bundledPath } from '../creator/bundles';
import { syncMetas } from '../creator/meta';
import { BASE_SHEETS } from './base';
import { BEAST_SHEETS } from './beasts';
import type { Sheet } from './brush';
import { DUEL_SHEETS } from './duel';
import { EFFECT_SHEETS } from './effects';
import { ENDING_SHEETS } from './ending';
import { HERO_SHEET } from './figures';
import { INTERFACE_SHEET } from './interface';
import { ITEM_SHEET } from './items';
import { MEDAL_SHEET } from './medals';
import { bake } from './pipeline/bake';
import { encodeAtlas } from './pipeline/encode';
import { pack } from './pipeline/pack';
import { POSE_SHEETS } from './poses';
import { REGION_SHEETS } from './regions';
import { RELIC_SHEET } from './relics';
import { SKILL_SHEET } from './skills';
import { STORY_SHEETS } from './story';
import { LEADER_SHEET, TALENT_SHEET } from './talents';
import { TRIBULATION_SHEET } from './tribulations';
import { VOW_SHEET } from './vows';
import { WILDS_SHEETS } from './wilds';
import { WORLD_SHEETS } from './world';

const SHEETS: Sheet[] = [
  INTERFACE_SHEET,
  HERO_SHEET,
  SKILL_SHEET,
  ITEM_SHEET,
  LEADER_SHEET,
  TALENT_SHEET,
  MEDAL_SHEET,
  TRIBULATION_SHEET,
  RELIC_SHEET,
  VOW_SHEET,
  ...POSE_SHEETS,
  ...EFFECT_SHEETS,
  ...ENDING_SHEETS,
  ...REGION_SHEETS,
  ...BEAST_SHEETS,
  ...BASE_SHEETS,
  ...WILDS_SHEETS,
  ...DUEL_SHEETS,
  ...STORY_SHEETS,
  ...WORLD_SHEETS,
];

async function build(sheet: Sheet): Promise<void> {
  const { path, pictures } = sheet;
  // Wide washes would band without dither. Elsewhere it only adds bytes.
  const dither = path.endsWith('/scenery') ? 0.8 : 0;
  const baked = await Promise.all(pictures.map(async (picture) => ({ picture, bitmap: await bake(picture) })));
  const { atlas, frames } = pack(baked);
  const { width, height } = atlas;
  const png = await encodeAtlas(atlas, frames, dither);
  writeAtlas(bundledPath(path), png, { width, height }, frames);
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
