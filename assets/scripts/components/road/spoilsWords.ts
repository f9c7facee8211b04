import { DROPS } from '../../data/trade/drops';
import { isOpen, type Stage } from '../../rules/core';
import { isGear } from '../../rules/party';
import { paysByTime, stageGold } from '../../rules/systems/road';
import { dropsOf } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { amount, duration, listed, rate, stageWords, words } from '../text/words';

/** What a stage pays, what gear it can drop, and how far off the sure piece is. */
export function spoilsWords(stage: Stage): string {
  const { game, state } = GlobalThis;
  const pay = words(paysByTime(state, stage) ? 'spoils.pay_again' : 'spoils.pay', {
    stage: stageWords(stage.id),
    gold: amount(stageGold(game, stage)),
  });
  if (!isOpen(state, 'warehouse')) return pay;

  const { items, winsToGear } = dropsOf(game, stage);
  const gear = items.filter(({ item }) => isGear(item));
  const percent = (finds: typeof items): string => rate(finds.reduce((sum, find) => sum + find.chancePercent, 0));
  const odds = { time: duration(DROPS.searchEveryMs), any: percent(items), gear: percent(gear), wins: winsToGear };
  const names = listed(gear.map(({ item }) => words(`item.${item}.name`)));
  return [pay, words('spoils.odds', odds), words('spoils.gear', { names })].join('\n');
}
