// A species, put into words from its rows.
import { HYBRID_IDS } from '../../data/beasts/breeding';
import { MOVES, type SkillId } from '../../data/wilds/moves';
import { SPECIES, WORK_IDS, type SpeciesId } from '../../data/wilds/species';
import { homeOf, isRare, wayToDens, type BeastKind } from '../../rules/systems/wilds';
import { duration, listed, words } from '../text/words';

export function beastName(kind: BeastKind): string {
  return words(`beast.${kind}.name`);
}

export function skillLine(skill: SkillId): string {
  const { strikes, stunMs, slowMs, guardMs, healPercent, dashes } = MOVES[skill];
  const [first] = strikes;
  const parts = [
    first && words(`wilds.shape.${first.shape}`, { percent: first.powerPercent }),
    strikes.length > 1 && words('wilds.move.waves', { count: strikes.length }),
    dashes && words('wilds.move.dashes'),
    stunMs && words('wilds.move.stuns', { time: duration(stunMs) }),
    slowMs && words('wilds.move.slows', { time: duration(slowMs) }),
    guardMs && words('wilds.move.guards', { time: duration(guardMs) }),
    healPercent && words('wilds.move.heals', { percent: healPercent }),
  ];
  const effects = listed(parts.filter((part): part is string => typeof part === 'string'));
  return words('wilds.move', { name: words(`wilds.cast.${skill}.name`), effects });
}

export function workLine(species: SpeciesId): string {
  const { work } = SPECIES[species];
  return listed(WORK_IDS.filter((id) => work[id]).map((id) => `${words(`wilds.work.${id}`)} ${work[id]}%`));
}

export function natureLine(species: SpeciesId): string {
  const { rarity, role, temperament, mount } = SPECIES[species];
  return listed([
    words(`rarity.${rarity}`),
    words(`wilds.temperament.${temperament}`),
    words(`wilds.role.${role}`, { percent: mount?.speedPercent ?? 0 }),
    ...(mount?.abilities ?? []).map((ability) => words(`wilds.ability.${ability}`)),
  ]);
}

export function whereLine(species: SpeciesId): string {
  const hybrid = HYBRID_IDS.find((id) => id === species);
  if (hybrid) return words('wilds.found.bred', { hint: words(`hybrid.${hybrid}`) });
  if (isRare(species)) return words('wilds.found.rare', { land: words(`land.${homeOf(species)}.name`) });
  return words(SPECIES[species].nightOnly ? 'wilds.found.by_night' : 'wilds.found.always', {
    land: words(`land.${homeOf(species)}.name`),
    way: words(`wilds.found.${wayToDens(species)}`),
  });
}
