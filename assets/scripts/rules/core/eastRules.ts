// The rules of the bosses on the road east: drawn once, from a seed that is the same for everyone.
import { BOSS_RULES, type BossRuleId } from '../../data/bossRules';
import { CLASHES, DRAW_SEED, MOST_ANSWERERS, RULE_FAMILIES } from '../../data/east/draws';
import { LEGS } from '../../data/east/legs';
import { EAST_LEVELS } from '../../data/east/levels';
import { ENEMIES } from '../../data/enemies';
import { FairDice, pick, type Dice } from './dice';

type Rules = readonly BossRuleId[];

const DECK = RULE_FAMILIES.flatMap((family) => family);

function canStandTogether(one: BossRuleId, other: BossRuleId): boolean {
  const holdsBoth = (rules: Rules): boolean => rules.includes(one) && rules.includes(other);
  return !RULE_FAMILIES.some(holdsBoth) && !CLASHES.some(holdsBoth);
}

function canBeAnsweredBy(companions: number, rules: Rules): boolean {
  if (rules.length <= companions) return true;
  if (companions === 0) return false;
  return BOSS_RULES[rules[0]].answers.some((hero) =>
    canBeAnsweredBy(
      companions - 1,
      rules.filter((rule) => !BOSS_RULES[rule].answers.includes(hero)),
    ),
  );
}

/** A hand that cannot be finished is thrown in, and dealt again. */
function deal(dice: Dice, size: number, barred: Rules): Rules {
  let hand: Rules = [];
  while (hand.length < size) {
    const held = hand;
    const fitting = DECK.filter(
      (rule) =>
        !barred.includes(rule) &&
        held.every((other) => canStandTogether(rule, other)) &&
        canBeAnsweredBy(MOST_ANSWERERS, held.concat(rule)),
    );
    hand = fitting.length > 0 ? held.concat(pick(dice, fitting)) : [];
  }
  return hand;
}

const dice = new FairDice(DRAW_SEED);
const hands: Rules[] = [];

/** By the chapter's place on the road east, from 0. No boss keeps a rule of his old ones, or of the boss before. */
export function eastRules(index: number): Rules {
  while (hands.length <= index) {
    const { boss, leg } = EAST_LEVELS[hands.length];
    const barred = (ENEMIES[boss].rules ?? []).concat(hands[hands.length - 1] ?? []);
    hands.push(deal(dice, LEGS[leg].rules, barred));
  }
  return hands[index];
}
