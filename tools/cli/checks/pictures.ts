import { BUILDINGS } from '../../../assets/scripts/data/base/buildings';
import { TECH_IDS } from '../../../assets/scripts/data/base/techs';
import { ACHIEVEMENT_IDS } from '../../../assets/scripts/data/daily/achievements';
import { ELEMENTS } from '../../../assets/scripts/data/elements';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { LEVELS } from '../../../assets/scripts/data/levels';
import { TALENT_IDS } from '../../../assets/scripts/data/talents';
import { LAND_BOSS_IDS } from '../../../assets/scripts/data/wilds/bosses';
import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { ASSETS_DIR, readMeta } from '../../creator/assetFiles';
import { bundledPath } from '../../creator/bundles';
import type { Case, Check } from './check';

const SCENERY_LAYERS = ['sky', 'far', 'middle', 'near', 'ground'];

/** Reads the meta, since Creator finds a frame by that and not by the plist. */
export function inAtlas(atlas: string, names: readonly string[]): Case[] {
  const frames = Object.values(readMeta(`${bundledPath(atlas)}.plist`, ASSETS_DIR)?.subMetas ?? {});
  return names.map((name) => [`${atlas}: ${name}`, frames.some((frame) => frame.name === name)]);
}

function prefixed(prefix: string, ids: readonly string[]): string[] {
  return ids.map((id) => `${prefix}_${id}`);
}

function withPortraits(ids: readonly string[]): string[] {
  return [...ids, ...prefixed('portrait', ids)];
}

function buildingPictures(): string[] {
  return Object.entries(BUILDINGS).flatMap(([id, { width, depth, costs }]) => {
    const levels = costs.map((_, index) => `${id}_${index + 1}`);
    return [`icon_${id}`, ...levels, ...(width === depth ? [] : levels.map((level) => `${level}_turned`))];
  });
}

export const PICTURE_CHECKS: Check[] = [
  {
    id: 'hero-pictures',
    rule: ['伙伴都有立绘、头像与技能图标', 'Each hero has a figure, a portrait and a skill icon'],
    cases: () => [
      ...inAtlas('atlases/heroes', withPortraits(HERO_IDS)),
      ...inAtlas('atlases/skills', prefixed('skill', HERO_IDS)),
    ],
  },
  {
    id: 'road-pictures',
    rule: ['每章都有布景与敌人的图', 'Each chapter has its scenery and its enemies'],
    cases: () =>
      LEVELS.flatMap(({ region, landmark, enemies, boss }) => [
        ...inAtlas(`regions/${region}/scenery`, [...SCENERY_LAYERS, `landmark_${landmark}`]),
        ...inAtlas(`regions/${region}/enemies`, withPortraits(enemies)),
        ...inAtlas(`regions/${region}/bosses`, withPortraits([boss])),
      ]),
  },
  {
    id: 'icons',
    rule: ['物品、五行、天赋、成就与科技都有图标', 'Items, elements, talents, medals and techs have icons'],
    cases: () => [
      ...inAtlas('atlases/items', ITEM_IDS),
      ...inAtlas('atlases/ui', prefixed('element', Object.keys(ELEMENTS))),
      ...inAtlas('atlases/talents', TALENT_IDS),
      ...inAtlas('atlases/medals', ACHIEVEMENT_IDS),
      ...inAtlas('base/signs', prefixed('emblem', TECH_IDS)),
    ],
  },
  {
    id: 'wilds-pictures',
    rule: ['灵兽与各级建筑都有图', 'Each beast is drawn, and each building at each level'],
    cases: () => [
      ...inAtlas('beasts/figures', withPortraits([...SPECIES_IDS, ...LAND_BOSS_IDS])),
      ...inAtlas('beasts/buildings', buildingPictures()),
    ],
  },
];
