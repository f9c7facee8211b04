import { RELIC_IDS, RELICS, type Relic } from '../../../assets/scripts/data/relics';
import type { Row } from '../output';
import { names } from './names';

function suitsOf({ suits }: Relic): string {
  if (suits === 'anyone') return suits;
  return ('rules' in suits ? suits.rules : suits.heroes).join(', ');
}

function relicRows(): Row[] {
  return RELIC_IDS.map((id) => {
    const relic = RELICS[id];
    const figures = Object.entries(relic.figures).map(([name, value]) => `${name} ${value}`);
    return {
      id,
      ...names(`relic.${id}.name`),
      opensAtStage: relic.opensAtStage,
      figures: figures.join(', '),
      suits: suitsOf(relic),
    };
  });
}

export const RELIC_TABLES = [{ name: 'relics', description: 'every relic, and what it suits', rows: relicRows }];
