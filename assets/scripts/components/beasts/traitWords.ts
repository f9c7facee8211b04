// Traits, and what a beast does on the road, put into words from their rows.
import { ROAD_BEAST, ROAD_SKILLS } from '../../data/beasts/road';
import { TRAITS, type Nature, type TraitId } from '../../data/beasts/traits';
import { SPECIES, type SpeciesId } from '../../data/wilds/species';
import { actionsWords } from '../text/effects';
import { duration, listed, words } from '../text/words';

export function traitName(id: TraitId): string {
  return words(`trait.${id}.name`);
}

export function traitNames({ traits }: Nature): string {
  return listed(traits.map(traitName));
}

export function traitMeaning(id: TraitId): string {
  const { where, knack, adds, heckles } = TRAITS[id];
  const parts = [
    knack && words(`knack.${knack.id}`, { percent: knack.percent }),
    adds && actionsWords(adds),
    heckles && words('trait.heckles', { percent: heckles.chancePercent }),
  ];
  const does = parts
    .filter((part): part is string => part !== undefined)
    .reduce((first, second) => words('effect.and', { first, second }));
  return words(`trait.${where}`, { does });
}

export function traitLine(id: TraitId): string {
  return words('trait.line', { name: traitName(id), does: traitMeaning(id) });
}

export function roadSkillLine(species: SpeciesId): string {
  return words('road_beast.skill', {
    name: words(`wilds.cast.${SPECIES[species].skill}.name`),
    time: duration(ROAD_BEAST.everyMs),
    does: actionsWords(ROAD_SKILLS[species]),
  });
}

/** All that it does on the road. A trait that does nothing there is only named. */
export function roadLines({ species, traits }: Nature): string {
  const lines = traits.map((id) =>
    TRAITS[id].where === 'road' ? traitLine(id) : words('trait.off_road', { name: traitName(id) }),
  );
  return [roadSkillLine(species)].concat(lines).join('\n');
}
