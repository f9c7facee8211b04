import { ENEMIES } from '../../../assets/scripts/data/enemies';
import { HEROES } from '../../../assets/scripts/data/heroes';
import { ITEMS } from '../../../assets/scripts/data/items';
import { LOCKS } from '../../../assets/scripts/data/locks';
import { RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { SPECIES } from '../../../assets/scripts/data/wilds/species';
import { LAST_STAGE, SCRIPTURE_STAGE } from '../../../assets/scripts/rules/core';
import { allStages } from '../tables/road';
import { eachRow, type Case, type Check } from './check';
import { allStacks } from './stacks';

function each(where: string, fields: object, passes: (value: number) => boolean): Case[] {
  return Object.entries(fields).map(([field, value]) => [`${where}.${field} = ${value}`, passes(value)]);
}

function whole(where: string, fields: object, least: number, most = Number.MAX_VALUE): Case[] {
  return each(where, fields, (value) => Number.isInteger(value) && value >= least && value <= most);
}

function fighter(where: string, { defence, attackSpeed }: { defence: number; attackSpeed: number }): Case[] {
  return [...whole(where, { defence }, 0), ...each(where, { attackSpeed }, (value) => value > 0 && value < Infinity)];
}

export const NUMBER_CHECKS: Check[] = [
  {
    id: 'stats',
    rule: ['属性为正，防御不为负', 'Stats are above zero, and no defence is below it'],
    cases: () => [
      ...eachRow('heroes', HEROES, (where, hero) => [...whole(where, hero.base, 1), ...fighter(where, hero)]),
      ...eachRow('enemies', ENEMIES, fighter),
      ...eachRow('beasts', SPECIES, (where, { hp, attack, speed, defence }) => [
        ...whole(where, { hp, attack, speed }, 1),
        ...whole(where, { defence }, 0),
      ]),
    ],
  },
  {
    id: 'amounts',
    rule: ['数量是正整数，价格不为负', 'Counts are whole and above zero, and no price is below it'],
    cases: () => [
      ...allStacks().flatMap(({ where, item, count }) => whole(where, { [item]: count }, 1)),
      ...eachRow('items', ITEMS, (where, { value }) => whole(where, { value }, 0)),
      ...eachRow('recipes', RECIPES, (where, { gold, makes }) => [
        ...whole(where, { gold }, 0),
        ...whole(where, { makes }, 1),
      ]),
    ],
  },
  {
    id: 'locks',
    rule: ['关锁在路上，掉率在 1 到 100 之间', 'Locks are on the road, with chances from 1 to 100'],
    cases: () =>
      Object.entries(LOCKS).flatMap(([stage, lock]) => [
        ...whole(`locks.${stage}`, { stage: Number(stage) }, 2, LAST_STAGE),
        ...whole(`locks.${stage}`, { wins: lock?.wins }, 1),
        ...whole(`locks.${stage}`, lock?.key ? { chancePercent: lock.key.chancePercent } : {}, 1, 100),
      ]),
  },
  {
    id: 'joining',
    rule: ['伙伴按名单顺序在路上入队', 'Heroes join along the road, in the order of their list'],
    cases() {
      const joins = eachRow('heroes', HEROES, (where, { joinsAtStage }) =>
        joinsAtStage === undefined ? [] : [{ where, joinsAtStage }],
      );
      return joins.flatMap(({ where, joinsAtStage }, index) =>
        whole(where, { joinsAtStage }, joins[index - 1]?.joinsAtStage ?? 0, SCRIPTURE_STAGE),
      );
    },
  },
  {
    id: 'bosses',
    rule: ['妖王一个比一个强，数值有限', 'Each boss is at least as strong as the last, and finite'],
    cases() {
      const bosses = allStages().filter(({ boss }) => boss);
      return bosses.flatMap(({ id, hp, attack }, index) => [
        ...whole(`stages.${id}`, { hp }, bosses[index - 1]?.hp ?? 1),
        ...whole(`stages.${id}`, { attack }, bosses[index - 1]?.attack ?? 1),
      ]);
    },
  },
];
