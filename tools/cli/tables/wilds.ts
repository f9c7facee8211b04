import { LAND_BOSSES } from '../../../assets/scripts/data/wilds/bosses';
import { HAUNTS, RARE_IDS } from '../../../assets/scripts/data/wilds/haunts';
import { LAND_IDS, LANDS } from '../../../assets/scripts/data/wilds/lands';
import { OVERLORD_IDS, OVERLORDS } from '../../../assets/scripts/data/wilds/overlords';
import { SPECIES, SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { homeOf, surveyOf } from '../../../assets/scripts/rules/systems/wilds';
import type { Row } from '../output';
import { names, stackList } from './names';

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

function overlordRows(): Row[] {
  return OVERLORD_IDS.map((id) => {
    const { comesAtStage, level, rule, trophy, phases } = OVERLORDS[id];
    return {
      id,
      ...names(`beast.${id}.name`),
      land: homeOf(id),
      comesAtStage,
      level,
      bars: phases.length,
      rule,
      trophy,
    };
  });
}

function hauntRows(): Row[] {
  return RARE_IDS.map((id) => {
    const { level, hours = null, bait, stillMs } = HAUNTS[id];
    const { comesAtStage = 0 } = SPECIES[id];
    return {
      id,
      ...names(`beast.${id}.name`),
      land: homeOf(id),
      comesAtStage,
      level,
      hours,
      bait: bait ? stackList([bait]) : null,
      stillMs,
    };
  });
}

export const WILDS_TABLES = [
  { name: 'beasts', description: 'every species of the wilds, at level 1', rows: beastRows },
  { name: 'lands', description: 'the lands of the wilds', rows: landRows },
  { name: 'overlords', description: "the stronger forms of the lands' bosses", rows: overlordRows },
  { name: 'haunts', description: 'what brings each rare beast out', rows: hauntRows },
];
