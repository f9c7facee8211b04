// Weapons and armour, in words.
import { PIECES, type Knack, type PieceId } from '../../data/duel/equipment';
import { DUEL_STAT_IDS } from '../../data/duel/pilgrims';
import { listed, words } from '../text/words';
import { effectWords, moveName } from './words';

export function knackWords(knack: Knack): string {
  switch (knack.kind) {
    case 'adds':
      return words('duel.knack.adds', { move: moveName(knack.to), effect: effectWords(knack.effect) });
    case 'proof':
      return words('duel.knack.proof', { condition: words(`duel.condition.${knack.against}`) });
    case 'opens':
      return words('duel.knack.opens', { condition: words(`duel.condition.${knack.condition}`), turns: knack.turns });
    case 'thorns':
      return words('duel.knack.thorns', { percent: knack.percent });
  }
}

/** Its shares, whoever wears it. */
export function percentWords(piece: PieceId): string {
  const changes = DUEL_STAT_IDS.flatMap((id) => {
    const percent = PIECES[piece].percents[id] ?? 0;
    const values = { stat: words(`duel.stat_name.${id}`), percent: Math.abs(percent) };
    return percent === 0 ? [] : [words(percent > 0 ? 'duel.share_up' : 'duel.share_down', values)];
  });
  return listed(changes);
}
