import { BUILDING_IDS } from '../../../assets/scripts/data/base/buildings';
import { TECH_IDS } from '../../../assets/scripts/data/base/techs';
import { TRAIT_IDS } from '../../../assets/scripts/data/beasts/traits';
import { ACHIEVEMENT_IDS } from '../../../assets/scripts/data/daily/achievements';
import { ENEMY_IDS } from '../../../assets/scripts/data/enemies';
import { HERO_IDS } from '../../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { PLACE_IDS } from '../../../assets/scripts/data/story/maps';
import { QUEST_IDS } from '../../../assets/scripts/data/story/quests';
import { TALENT_IDS } from '../../../assets/scripts/data/talents';
import { isBrushKey, LANGUAGES, TEXTS, type TextKey } from '../../../assets/scripts/data/text';
import { LAND_IDS } from '../../../assets/scripts/data/wilds/lands';
import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import type { Case, Check } from './check';

/** What a row of the warehouse has room for. */
const LONGEST_ITEM_NAME = 18;

/** By the first part of their text keys. */
const NAMED: Record<string, readonly string[]> = {
  achievement: ACHIEVEMENT_IDS,
  beast: SPECIES_IDS,
  building: BUILDING_IDS,
  enemy: ENEMY_IDS,
  hero: HERO_IDS,
  item: ITEM_IDS,
  land: LAND_IDS,
  place: PLACE_IDS,
  quest: QUEST_IDS,
  talent: TALENT_IDS,
  tech: TECH_IDS,
  trait: TRAIT_IDS,
};

function eachText(passes: (zh: string, en: string) => boolean): Case[] {
  return (Object.keys(TEXTS.zh) as TextKey[]).map((key) => [key, passes(TEXTS.zh[key] ?? '', TEXTS.en[key] ?? '')]);
}

function blanksIn(text: string): string {
  return (text.match(/{\w+}/g) ?? []).sort().join();
}

export const TEXT_CHECKS: Check[] = [
  {
    id: 'names',
    rule: ['每一行都有名字', 'Each row has a name'],
    cases: () =>
      Object.entries(NAMED)
        .flatMap(([kind, ids]) => ids.map((id) => `${kind}.${id}.name`))
        .map((key) => [key, key in TEXTS.zh]),
  },
  {
    id: 'languages',
    rule: ['每条文字都有中英两版', 'Each text is in both languages'],
    cases: () => eachText((zh, en) => zh !== '' && en !== '' && !/\p{Script=Han}/u.test(en)),
  },
  {
    id: 'blanks',
    rule: ['中英两版的占位符一致', 'Both languages have the same blanks to fill'],
    cases: () => eachText((zh, en) => blanksIn(zh) === blanksIn(en)),
  },
  {
    id: 'punctuation',
    rule: [
      '英文正文不用弯引号和省略号，正文字体会画成全角',
      'English prose has no curly quote or ellipsis, which its face draws at full width',
    ],
    cases: () =>
      (Object.keys(TEXTS.en) as TextKey[]).map((key) => [key, isBrushKey(key) || !/[‘’“”…]/.test(TEXTS.en[key])]),
  },
  {
    id: 'item-names',
    rule: ['物品名不重复，且一行放得下', 'Each item’s name is its own, and fits a row'],
    cases: () =>
      LANGUAGES.flatMap((language) => {
        const names = ITEM_IDS.map((id) => TEXTS[language][`item.${id}.name`] ?? id);
        return names.map((name, index): Case => [
          `items.${ITEM_IDS[index]}: ${name}`,
          name.length <= LONGEST_ITEM_NAME && names.indexOf(name) === index,
        ]);
      }),
  },
];
