import { stageAt } from '../../rules/core';
import { lockOn, winsTowards } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { stageWords, words } from '../text/words';

/** What a locked stage needs, and how the party gets it. Nothing for a stage with no lock on it. */
export function lockWords(id: number): { need: string; way: string } | undefined {
  const { state } = GlobalThis;
  const lock = lockOn(state, id);
  if (!lock) return undefined;
  const values = {
    stage: stageWords(id),
    before: stageWords(id - 1),
    enemy: words(`enemy.${stageAt(id - 1).enemy}.name`),
    wins: lock.wins,
    left: lock.wins - winsTowards(state, id),
  };
  if (!lock.key) return { need: words('lock.wins', values), way: words('lock.wins_left', values) };
  const key = { ...values, item: words(`item.${lock.key.item}.name`), percent: lock.key.chancePercent };
  return { need: words('lock.key', key), way: words('lock.key_source', key) };
}
