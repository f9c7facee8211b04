// Moves, fighters and turns, in words.
import { GUISE } from '../../data/duel/foes';
import type { ConditionId, MoveEffect } from '../../data/duel/move';
import { isRemedy, MOVES, type MoveId } from '../../data/duel/moves';
import { PILGRIM_IDS } from '../../data/duel/pilgrims';
import { CONDITION_PERCENT, DUEL } from '../../data/duel/tuning';
import {
  FIRST_FOE,
  foeIdAt,
  isFoe,
  roadPerk,
  sharedLevel,
  type Duel,
  type DuelEvent,
  type LevelUp,
  type Mark,
  type Standing,
} from '../../rules/systems/duel';
import { listed, words } from '../text/words';

export type Turn = Extract<DuelEvent, { type: 'DuelTurnTaken' }>;

export function moveName(move: MoveId): string {
  return words(isRemedy(move) ? `item.${move}.name` : `move.${move}.name`);
}

export function pilgrimName(slot: number): string {
  return words(`hero.${PILGRIM_IDS[slot]}.name`);
}

function trueName(duel: Duel, slot: number): string {
  if (!isFoe(slot)) return pilgrimName(slot);
  return words(`enemy.${foeIdAt(duel, slot < duel.units.length ? slot : FIRST_FOE)}.name`);
}

/** As it seems: a disguise holds. */
export function fighterName(duel: Duel, slot: number): string {
  return duel.guise !== null && isFoe(slot) ? words(`enemy.${GUISE.id}.name`) : trueName(duel, slot);
}

/** What the road's party gains in attack, and as much in HP, once all three are at this level. */
export function perkPercent(level: number): number {
  return roadPerk(level).bonuses?.attack ?? 0;
}

/** Empty unless these have made the road's bonus grow. `party` is as they left it. */
export function perkGainWords(party: readonly Standing[], levelUps: readonly LevelUp[]): string {
  const before = party.map((member, slot) => ({
    ...member,
    level: levelUps.find((each) => each.slot === slot)?.from ?? member.level,
  }));
  const [from, to] = [before, party].map((standings) => perkPercent(sharedLevel(standings)));
  return to > from ? words('duel.perk.grew', { from, to }) : '';
}

function repeated(effect: string, hits = 1): string {
  return hits > 1 ? words('duel.effect.hits', { effect, hits }) : effect;
}

export function effectWords(effect: MoveEffect): string {
  switch (effect.kind) {
    case 'skill': {
      const percent = Math.round((effect.powerPercent * DUEL.skillPercent) / 100);
      return repeated(words('duel.effect.skill', { percent }), effect.hits);
    }
    case 'blast':
      return repeated(words('duel.effect.blast', { damage: effect.damage }), effect.hits);
    case 'heal':
      return words('duel.effect.heal', { percent: effect.hpPercent });
    case 'mend':
      return words('duel.effect.mend', { hp: effect.hp });
    case 'refresh':
      return words('duel.effect.refresh', { mp: effect.mp });
    case 'condition':
      return words('duel.effect.condition', {
        condition: words(`duel.condition.${effect.condition}`),
        turns: effect.turns,
      });
    case 'shell':
      return words('duel.effect.shell', { layers: effect.layers });
    case 'blow':
      return words('duel.effect.blow', { percent: effect.percent ?? 100 });
    case 'cure':
    case 'disguise':
    case 'unplug':
      return words(`duel.effect.${effect.kind}`);
  }
}

/** What a move does, and to whom. */
export function moveWords(move: MoveId): string {
  const { aim, do: effects, seesThrough } = MOVES[move];
  const parts = effects.map(effectWords).concat(seesThrough ? [words('duel.effect.sees_through')] : []);
  return words(`duel.aim.${aim}`, { effects: listed(parts) });
}

export function conditionMeaning(id: ConditionId): string {
  const percents: Partial<Record<ConditionId, number>> = CONDITION_PERCENT;
  return words(`duel.meaning.${id}`, { percent: percents[id] ?? 0 });
}

function meaningWords(id: ConditionId): string {
  return words('duel.meaning', { condition: words(`duel.condition.${id}`), meaning: conditionMeaning(id) });
}

function deedWords(duel: Duel, { by, order, marks }: Turn): string {
  const name = trueName(duel, by);
  if (!order) return words('duel.log.stunned', { name });
  if (marks.some(({ kind }) => kind === 'fooled')) return words('duel.log.fooled', { name });
  const { move, target } = order;
  for (const kind of ['overheard', 'quelled'] as const) {
    if (marks.some((mark) => mark.kind === kind)) return words(`duel.log.${kind}`, { name, move: moveName(move) });
  }
  if (move === 'put_together') return words('duel.log.put_together', { name, target: trueName(duel, target) });
  if (move === 'attack') return words('duel.log.attack', { name, target: trueName(duel, target) });
  if (move === 'defend' || move === 'wind_up' || move === 'winded' || move === 'pull_cotton')
    return words(`duel.log.${move}`, { name });
  return words('duel.log.move', { name, move: moveName(move) });
}

/** What was done and, on a second line, what a condition that it brought means. */
export function turnWords(duel: Duel, turn: Turn): string {
  const meanings = turn.marks.flatMap((mark) => (mark.kind === 'condition' ? [meaningWords(mark.condition)] : []));
  return [deedWords(duel, turn)].concat(meanings.slice(0, 1)).join('\n');
}

export function markWords(mark: Exclude<Mark, { amount: number }>): string {
  return words(mark.kind === 'condition' ? `duel.condition.${mark.condition}` : `duel.mark.${mark.kind}`);
}
