import { LAND_BOSSES } from '../../../assets/scripts/data/wilds/bosses';
import { LAND_IDS, LANDS } from '../../../assets/scripts/data/wilds/lands';
import { SPECIES, SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { homeOf, surveyOf } from '../../../assets/scripts/rules/systems/wilds';
import type { Row } from '../output';
import { names } from './names';

function beastRows(): Row[] {
  return SPECIES_IDS.map((id) => {
    const { work, mount, nightOnly = false, comesAtStage = null, isBred = false, ...plain } = SPECIES[id];
    return {
      id,
      ...names(`beast.${id}.name`),
      land: isBred ? null : homeOf(id),
      nightOnly,
      comesAtStage,
      isBred,
      ...plain,
      work: Object.entries(work)
        .map((aptitude) => aptitude.join(' '))
        .join(', '),
      mountSpeed: mount?.speedPercent ?? null,
      crosses: mount?.abilities.join(', ') ?? null,
    };
  });
}

function landRows(): Row[] {
  return LAND_IDS.map((id) => {
    const { boss, level } = LANDS[id];
    const { dens, finds } = surveyOf(id);
    const nodes = finds.filter(({ kind }) => kind === 'node').length;
    const bossBars = LAND_BOSSES[boss].phases.length;
    return { id, ...names(`land.${id}.name`), level, beasts: dens.length, nodes, boss, bossBars };
  });
}

export const WILDS_TABLES = [
  { name: 'beasts', description: 'every species of the wilds, at level 1', rows: beastRows },
  { name: 'lands', description: 'the lands of the wilds', rows: landRows },
];
