// The screen's rehearsals are kept, so that nothing is rehearsed twice and every view gives the same odds.
import { Diagnosis, Rehearsal, type Fighter, type Matchup } from '../../rules/combat';

const MOST_KEPT = 64;

const builds = new WeakMap<readonly Fighter[], string>();
const diagnoses = new WeakMap<Rehearsal, Diagnosis>();
/** The last to be asked for is last. */
let kept: { build: string; rehearsal: Rehearsal }[] = [];

function traitsOf(hero: Fighter): unknown[] {
  const { maxHp, attack, defence, attackSpeed, skillBonusPercent, skill, effects, bonuses } = hero;
  const ways = hero.ways?.copy();
  ways?.rest();
  return [maxHp, attack, defence, attackSpeed, skillBonusPercent, skill, effects, bonuses, ways];
}

/** Every command enlists the heroes afresh, though most leave them as they were. */
function buildOf({ party, heroes, beast }: Matchup): string {
  const build = builds.get(heroes) ?? JSON.stringify([party, heroes.map(traitsOf)]);
  builds.set(heroes, build);
  return build + JSON.stringify(beast?.nature ?? null);
}

/** With whatever trials it has had already. */
export function rehearsalOf(matchup: Matchup): Rehearsal {
  const build = buildOf(matchup);
  const isSameFight = ({ encounter, leadIn }: Matchup): boolean =>
    encounter === matchup.encounter && leadIn === matchup.leadIn;
  const known = kept.find((each) => isSameFight(each.rehearsal.matchup) && each.build === build);
  const found = known ?? { build, rehearsal: new Rehearsal(matchup) };
  kept = kept
    .filter((each) => each !== found)
    .slice(1 - MOST_KEPT)
    .concat(found);
  return found.rehearsal;
}

export function diagnosisOf(matchup: Matchup): Diagnosis {
  const rehearsal = rehearsalOf(matchup);
  const diagnosis = diagnoses.get(rehearsal) ?? new Diagnosis(rehearsal);
  diagnoses.set(rehearsal, diagnosis);
  return diagnosis;
}
