import { RELIC_RULES, RELICS, type RelicId } from '../../data/relics';
import { favourOf, moreRelicsAt, nextOfferAt, relicsOpeningAt } from '../../rules/systems/relics';
import { GlobalThis } from '../../state/GlobalThis';
import { listed, stageWords, words } from '../text/words';

export function relicNames(ids: readonly RelicId[]): string {
  return listed(ids.map((id) => words(`relic.${id}.name`)));
}

/** What the rule of thumb has counted. */
export function suitsWords(id: RelicId): string {
  const { suits } = RELICS[id];
  if (suits === 'anyone') return words('relics.suits.anyone');
  const values = { count: favourOf(GlobalThis.game, id), all: RELIC_RULES.bossesAhead };
  return words('rules' in suits ? 'relics.suits.bosses' : 'relics.suits.heroes', values);
}

/** False for one that is good against no rule in particular. */
export function goodAgainstWords(id: RelicId): string | false {
  const { suits } = RELICS[id];
  if (suits === 'anyone' || !('rules' in suits)) return false;
  return words('relics.good_against', { rules: listed(suits.rules.map((rule) => words(`rule.${rule}.name`))) });
}

export function nextOfferWords(): string {
  const stage = nextOfferAt(GlobalThis.state);
  return stage ? words('relics.next_offer', { stage: stageWords(stage) }) : words('relics.no_more_offers');
}

export function moreRelicsWords(): string {
  const stage = moreRelicsAt(GlobalThis.state);
  if (!stage) return words('relics.all_open');
  return words('relics.more', { stage: stageWords(stage), count: relicsOpeningAt(stage).length });
}
