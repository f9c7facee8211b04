// An entry as a fight, and its score. It is made from the tables alone: no hook is called, so no system can reach it.
import { DataTable } from '../../../data/DataTable';
import { DAY_TRIAL, TRIAL_MARKS, TRIAL_SCORE, TWISTS } from '../../../data/dayTrial';
import type { Perk } from '../../../data/effects';
import { USUAL_RULES } from '../../../data/fightRules';
import { HEROES, LEADER, type HeroId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import { BATTLE, SECOND_MS } from '../../../data/tuning';
import { bossEncounter, enlist, heroBody, movesOf, Rehearsal, type Encounter, type Fighter } from '../../combat';
import { listOf, percentOf, timesPerk, type Source } from '../../core';
import { piecePerk, profileFrom, roleSources, statsAt } from '../../party';
import type { Draw } from './draw';
import { castingOf, type TrialEntry } from './entry';

export interface DayTrial extends Draw {
  readonly encounter: Encounter;
}

export function withBoss(draw: Draw, hp: number): DayTrial {
  const { boss, enemies } = DataTable.levels[draw.chapter - 1];
  const enemy = DataTable.enemies[boss];
  const encounter = bossEncounter({
    enemy,
    minion: DataTable.enemies[enemies[0]],
    hp,
    attack: percentOf(statsAt(LEADER, DAY_TRIAL.level).hp, DAY_TRIAL.attackPercentOfHp),
    defence: enemy.defence,
    chapter: draw.chapter,
    rules: USUAL_RULES,
  });
  return { ...draw, encounter };
}

export function lentPerk(piece: ItemId): Perk {
  const perk = piecePerk(piece, 0);
  const { attack = 0, hp = 0 } = perk.bonuses ?? {};
  return timesPerk(perk, DAY_TRIAL.piecePercent / (attack + hp));
}

function twistSources({ twist }: Draw, id: HeroId, place: number): Source[] {
  const { only, bonuses, starred } = TWISTS[twist];
  const isHis = only === 'front_row' ? place < BATTLE.frontRow : !only || only === HEROES[id].rarity;
  const perk = { bonuses, skillAdds: starred && HEROES[id].stars };
  return isHis ? [{ kind: 'stars', name: 'feature.day_trial.name', perk }] : [];
}

function lentFighters(draw: Draw, entry: TrialEntry): Fighter[] {
  const party = entry.party.map((id) => ({ id, level: DAY_TRIAL.level, skillAt: 0, ...castingOf(entry, id) }));
  return listOf(party.length, (slot) => {
    const [hero, piece] = [party[slot], entry.gear[slot]];
    const worn: Source = { kind: 'gear', name: `item.${piece}.name`, perk: lentPerk(piece) };
    const sources = roleSources({ party }, hero.id).concat(worn, twistSources(draw, hero.id, slot));
    const profile = profileFrom({ party }, hero, sources);
    const body = heroBody(profile, 0);
    const { maxHp } = profile;
    return enlist(profile, movesOf(profile), { side: 'heroes', slot, maxHp, body, cooldown: hero, ways: undefined });
  });
}

/** Not yet played. Its first trial is the fight that counts. */
export function trialRehearsal(trial: DayTrial, entry: TrialEntry): Rehearsal {
  const { encounter, seed } = trial;
  return new Rehearsal({ party: entry.party, heroes: lentFighters(trial, entry), encounter }, seed);
}

export function playEntry(trial: DayTrial, entry: TrialEntry): Rehearsal {
  return trialRehearsal(trial, entry).run(1);
}

/** A loss counts damage that was healed again, or every party that lacks the answer to a mending boss would score 0. */
export function scoreOf({ results, heroes, matchup }: Rehearsal): number {
  const { outcome, ms, dealtPercent, hpLeftPercent } = results[0];
  const { win, perSpareSecond, perUnfallen } = TRIAL_SCORE;
  if (outcome !== 'won') return Math.floor((win * dealtPercent) / (dealtPercent + hpLeftPercent));
  const unfallen = heroes.filter(({ falls }) => falls === 0).length;
  return win + Math.floor(((matchup.encounter.limitMs - ms) * perSpareSecond) / SECOND_MS) + unfallen * perUnfallen;
}

export function marksFor(score: number): number {
  return TRIAL_MARKS.filter((mark) => score >= mark.score).length;
}
