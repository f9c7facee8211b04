import { ITEMS } from '../../../assets/scripts/data/items';
import { LOADOUT_COUNT, MOST_LOADOUTS } from '../../../assets/scripts/data/recruit';
import { TEXTS } from '../../../assets/scripts/data/text';
import { BATTLE } from '../../../assets/scripts/data/tuning';
import { ALL_VOW_TIERS, HABIT_IDS, tierRow, VOW_IDS, VOWS } from '../../../assets/scripts/data/vows';
import { SCRIPTURE_STAGE } from '../../../assets/scripts/rules/core';
import { eachRow, type Case, type Check } from './check';
import { inAtlas } from './pictures';

const MOST_STAGES_APART = 60;

function rewardCases(): Case[] {
  const rewards = ALL_VOW_TIERS.map((vow) => tierRow(vow).reward);
  const teams = rewards.reduce(
    (sum, each) => sum + (each.kind === 'favour' && each.favour === 'savedTeams' ? each.amount : 0),
    LOADOUT_COUNT,
  );
  return [
    ...HABIT_IDS.map((id): Case => [
      `habits.${id}`,
      rewards.filter((each) => each.kind === 'habit' && each.habit === id).length === 1,
    ]),
    ...rewards.flatMap((each): Case[] =>
      each.kind === 'gift' ? [[`vows → ${each.gift.item}`, each.gift.item in ITEMS && each.gift.count > 0]] : [],
    ),
    [`saved teams = ${teams}`, teams <= MOST_LOADOUTS],
  ];
}

export const VOW_CHECKS: Check[] = [
  {
    id: 'vow-rows',
    rule: ['每个愿都有名字、题句和图', 'Each vow has a name, a line and a picture'],
    cases: () => [
      ...VOW_IDS.flatMap((id) => [`vow.${id}.name`, `vow.${id}.line`]).map((key): Case => [key, key in TEXTS.zh]),
      ...inAtlas('atlases/vows', VOW_IDS),
    ],
  },
  {
    id: 'vow-opening',
    rule: ['愿一个一个开启，相隔不超过 60 关', 'Vows open one at a time, at most 60 stages apart'],
    cases: () =>
      VOW_IDS.slice(1).map((id, before) => {
        const stage = VOWS[id][0].opensAtStage;
        const apart = stage - VOWS[VOW_IDS[before]][0].opensAtStage;
        return [`vows.${id}.opensAtStage = ${stage}`, apart > 0 && apart <= MOST_STAGES_APART];
      }),
  },
  {
    id: 'vow-tiers',
    rule: [
      '每一重都有戒，目标在西行路上，依次开启',
      'Each tier forbids something, has its goal on the road west, and opens in turn',
    ],
    cases: () =>
      eachRow('vows', VOWS, (where, tiers) =>
        tiers.flatMap(({ opensAtStage, goal, restriction }, index): Case[] => [
          [`${where}.${index + 1}.goal = ${goal}`, Number.isInteger(goal) && goal >= 1 && goal <= SCRIPTURE_STAGE],
          [
            `${where}.${index + 1}.opensAtStage = ${opensAtStage}`,
            opensAtStage >= (tiers[index - 1]?.opensAtStage ?? 0) && opensAtStage <= SCRIPTURE_STAGE,
          ],
          [
            `${where}.${index + 1}.restriction`,
            Object.keys(restriction).length > 0 && BATTLE.limitMs + (restriction.life?.limitMs ?? 0) > 0,
          ],
        ]),
      ),
  },
  {
    id: 'vow-rewards',
    rule: ['每种自动恰有一个愿来给，奖励都领得到', 'One vow teaches each habit, and every reward can be had'],
    cases: rewardCases,
  },
];
