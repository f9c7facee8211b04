import { partOf, PIECE_IDS, PIECES, type Knack, type PieceId } from '../../../assets/scripts/data/duel/equipment';
import { DUEL_STAT_IDS } from '../../../assets/scripts/data/duel/pilgrims';
import { SPOT_IDS, SPOTS } from '../../../assets/scripts/data/story/maps';
import { QUEST_IDS, QUESTS } from '../../../assets/scripts/data/story/quests';
import { STOCK } from '../../../assets/scripts/data/story/shops';
import type { Row } from '../output';
import { names } from './names';

export function townsSelling(piece: PieceId): string[] {
  return Object.entries(STOCK).flatMap(([town, stock]) => (stock?.pieces.includes(piece) ? town : []));
}

/** The chests and the quests that give it. */
export function findsOf(piece: PieceId): string[] {
  const chests: string[] = SPOT_IDS.filter((id) => {
    const spot = SPOTS[id];
    return 'holds' in spot && spot.holds.piece === piece;
  });
  return chests.concat(QUEST_IDS.filter((id) => QUESTS[id].reward.piece === piece));
}

/** Its row's values, in order: "proof poison". */
function knackCell(knack: Knack): string {
  const values: (string | number | boolean)[] =
    knack.kind === 'adds' ? [knack.kind, knack.to, ...Object.values(knack.effect)] : Object.values(knack);
  return values.join(' ');
}

function pieceRows(): Row[] {
  return PIECE_IDS.map((id) => {
    const { owner = null, price, percents, knack } = PIECES[id];
    return {
      id,
      ...names(`piece.${id}.name`),
      part: partOf(id),
      owner,
      price,
      ...Object.fromEntries(DUEL_STAT_IDS.map((stat) => [`${stat}Percent`, percents[stat] ?? 0])),
      knack: knack ? knackCell(knack) : null,
      from: [...townsSelling(id), ...findsOf(id)].join(', '),
    };
  });
}

export const DUEL_TABLES = [
  { name: 'equipment', description: "the story's weapons and armour, and where each is had", rows: pieceRows },
];
