import { TRAITS } from '../../data/beasts/traits';
import { SPECIES } from '../../data/wilds/species';
import type { GameEvent } from '../../rules';
import { listed, words } from '../text/words';
import { traitName } from './traitWords';

/** A road beast's skill, or against a boss the traits that come into play, if any do. */
export function deedWords({ nature, kind }: Extract<GameEvent, { type: 'BeastCast' }>): string {
  const working = nature.traits.filter((id) =>
    kind === 'heckle' ? TRAITS[id].heckles : kind === 'boss_skill' && TRAITS[id].adds,
  );
  return working.length > 0
    ? listed(working.map(traitName))
    : words(`wilds.cast.${SPECIES[nature.species].skill}.name`);
}
