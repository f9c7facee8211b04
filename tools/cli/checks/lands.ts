import { BUILDINGS } from '../../../assets/scripts/data/base/buildings';
import { LATE_TECHS, TECH_COSTS } from '../../../assets/scripts/data/base/techs';
import type { Stack } from '../../../assets/scripts/data/items';
import { LAND_IDS, LANDS } from '../../../assets/scripts/data/wilds/lands';
import { OVERLORD_IDS, OVERLORDS } from '../../../assets/scripts/data/wilds/overlords';
import { SPECIES } from '../../../assets/scripts/data/wilds/species';
import { BEAST } from '../../../assets/scripts/data/wilds/tuning';
import { surveyOf, wayBetween } from '../../../assets/scripts/rules/systems/wilds';
import { canReachBeside, markOf } from '../../../assets/scripts/rules/world';
import { eachRow, type Case, type Check } from './check';

/** Whether every trophy in a price is to be had by that stage. */
function inTime(where: string, cost: readonly Stack[], stage: number): Case[] {
  return OVERLORD_IDS.map((id) => OVERLORDS[id])
    .filter(({ trophy }) => cost.some(({ item }) => item === trophy))
    .map(({ trophy, comesAtStage }) => [`${where} → ${trophy}`, comesAtStage <= stage]);
}

const opensAt = (tech: string | undefined): number => Object.entries(LATE_TECHS).find(([id]) => id === tech)?.[1] ?? 0;

export const LAND_CHECKS: Check[] = [
  {
    id: 'trophies',
    rule: [
      '研究与建筑要的战利品那时已能得到，且每种都有用',
      'A trophy can be won by the time it is needed, and each is needed',
    ],
    cases: () => [
      ...eachRow('techs', TECH_COSTS, (where, cost) => inTime(where, cost, opensAt(where.split('.')[1]))),
      ...eachRow('buildings', BUILDINGS, (where, { costs, tech }) => inTime(where, costs.flat(), opensAt(tech))),
      ...eachRow('overlords', OVERLORDS, (where, { trophy }): Case[] => [
        [
          `${where} → ${trophy}`,
          Object.values(TECH_COSTS)
            .flat()
            .some(({ item }) => item === trophy),
        ],
      ]),
    ],
  },
  {
    id: 'overlords',
    rule: [
      '大霸主的属性不超上限，与珍兽同时出现',
      'An overlord keeps within the stats’ limits, and comes with its land’s rare beast',
    ],
    cases: () =>
      LAND_IDS.flatMap((land): Case[] => {
        const { overlord, rare } = LANDS[land];
        const row = OVERLORDS[overlord];
        return [
          ...(['hp', 'attack', 'defence'] as const).map((stat): Case => [
            `overlords.${overlord}.${stat}`,
            row[stat] <= BEAST.most[stat],
          ]),
          [`overlords.${overlord}.comesAtStage`, row.comesAtStage === SPECIES[rare].comesAtStage],
        ];
      }),
  },
  {
    id: 'haunts',
    rule: [
      '珍兽的踪迹到得了，它就在近旁出来',
      'Each haunt can be reached, and its beast comes out within a walk of it',
    ],
    cases: () =>
      LAND_IDS.map((land): Case => {
        const { map, onFoot, camp, haunt } = surveyOf(land);
        const isReached = wayBetween(land, camp, haunt.at) !== undefined;
        return [`haunts.${haunt.rare}`, isReached && canReachBeside(onFoot, markOf(map, haunt.rare), haunt.at)];
      }),
  },
];
