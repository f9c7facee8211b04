import { BOSS_LEVELS, DUNGEON_IDS, ENCOUNTER_IDS } from '../../../assets/scripts/data/duel/encounters';
import { PIECE_IDS, PIECES, type PieceId } from '../../../assets/scripts/data/duel/equipment';
import { FOE_IDS, FOES } from '../../../assets/scripts/data/duel/foes';
import { BELL_IDS } from '../../../assets/scripts/data/duel/move';
import { PILGRIM_IDS, PILGRIMS } from '../../../assets/scripts/data/duel/pilgrims';
import { SKILLS } from '../../../assets/scripts/data/duel/skills';
import { DUEL } from '../../../assets/scripts/data/duel/tuning';
import { MOVE_LOOKS, TELL_LOOKS } from '../../../assets/scripts/data/duel/visuals';
import { STOCK } from '../../../assets/scripts/data/story/shops';
import { EFFECT_SHEET } from '../../../assets/scripts/data/visuals';
import { isBossFight } from '../../../assets/scripts/rules/systems/duel';
import { findsOf, townsSelling } from '../tables/duel';
import { eachRow, type Case, type Check } from './check';
import { inAtlas } from './pictures';

const LESSONS = PILGRIM_IDS.flatMap((id) => PILGRIMS[id].lessons);

function isTrade(piece: PieceId): boolean {
  const { percents, price } = PIECES[piece];
  return (
    price > 0 &&
    Object.values(percents).some((percent) => percent < 0) &&
    Object.values(percents).some((percent) => percent > 0)
  );
}

function pictureCases(): Case[] {
  const own = FOE_IDS.filter((id) => !FOES[id].region);
  const strokes = Object.values(MOVE_LOOKS).flatMap(({ once = [], each = [] }) => [...once, ...each]);
  return [
    ...inAtlas('duel/equipment', PIECE_IDS),
    ...inAtlas('duel/foes', [...own, ...own.map((id) => `portrait_${id}`)]),
    ...inAtlas('duel/icons', [...Object.keys(SKILLS), ...BELL_IDS]),
    ...inAtlas(
      EFFECT_SHEET,
      strokes.concat(...Object.values(TELL_LOOKS)).map(({ picture }) => picture),
    ),
    ...DUNGEON_IDS.flatMap((id) => inAtlas(`duel/${id}`, ['backdrop'])),
  ];
}

export const DUEL_CHECKS: Check[] = [
  {
    id: 'piece-trades',
    rule: ['每件兵甲都有价，有得也有失', 'Each weapon and armour has a price, a gain and a loss'],
    cases: () => PIECE_IDS.map((id) => [`equipment.${id}`, isTrade(id)]),
  },
  {
    id: 'piece-sources',
    rule: ['每件兵甲要么有店卖，要么只捡到一次', 'Each weapon and armour is either sold, or found once'],
    cases: () =>
      PIECE_IDS.map((id) => [`equipment.${id}`, findsOf(id).length === (townsSelling(id).length > 0 ? 0 : 1)]),
  },
  {
    id: 'shop-stock',
    rule: ['每家店都卖护甲，和三个人的兵器', 'Each shop has armour, and a weapon for each of the three'],
    cases: () =>
      eachRow('shops', STOCK, (where, { pieces }) =>
        [...PILGRIM_IDS, undefined].map((owner): Case => [
          `${where}: ${owner ?? 'armour'}`,
          pieces.some((id) => PIECES[id].owner === owner),
        ]),
      ),
  },
  {
    id: 'duel-bosses',
    rule: [
      '每个头领都有建议等级，到那时三个铃都有法可解',
      'Each story boss has a level, by which each bell can be stopped',
    ],
    cases: () => [
      ...ENCOUNTER_IDS.map((id): Case => [`encounters.${id}`, isBossFight(id) === id in BOSS_LEVELS]),
      ...BELL_IDS.map((bell): Case => [
        `tricks.${bell}`,
        LESSONS.some(({ level, skill }) => SKILLS[skill].quells === bell && level <= BOSS_LEVELS.sai_taisui),
      ]),
    ],
  },
  {
    id: 'duel-lessons',
    rule: ['每个法术都有一个人学得到', 'Each story skill is learned by one fighter, within the levels'],
    cases: () =>
      Object.keys(SKILLS).map((id) => [
        `skills.${id}`,
        LESSONS.filter(({ level, skill }) => skill === id && level <= DUEL.mostLevel).length === 1,
      ]),
  },
  {
    id: 'duel-pictures',
    rule: ['伏魔的兵甲、敌人、招式与布景都有图', 'The story’s equipment, foes, moves and backdrops are drawn'],
    cases: pictureCases,
  },
];
