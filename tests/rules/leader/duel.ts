// Fights in which only the rule under test happens.
import { LEADER } from '../../../assets/scripts/data/heroes';
import type { ItemId } from '../../../assets/scripts/data/items';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { gameAt, only, type Scenario, type Timed } from '../scenario';

/** The leader does not drink unless he is told to. */
export function soberAt(scenario: Scenario = {}): Game {
  const game = gameAt(scenario);
  game.state.leader.gourd.thresholdPercent = 0;
  return game;
}

/** The first stage's wolf, which strikes for 13 every 1429 ms, with HP enough for 30 s. No skill is cast. */
export function sparring(scenario: Scenario = {}): Game {
  const game = soberAt({ cleared: 60, strategy: 'pack', ...scenario });
  game.state.fight.enemies[0].hp = 100_000;
  Object.assign(game.enemies[0], { maxHp: 100_000 });
  return game;
}

export function wear(game: Game, ...items: ItemId[]) {
  for (const item of items) {
    addItem(game, { item, count: 1 });
    const { uid } = game.state.items.entries.find((entry) => entry.item === item);
    expect(dispatch(game, { type: 'Wear', heroId: LEADER, uid })).toBeUndefined();
  }
}

export function timesOf(type: Timed['type'], events: Timed[]) {
  return only(type, events).map(({ at }) => at);
}

/** All that a player would see of a fight, to tell whether something changes it. */
export function story(events: Timed[]): string {
  const seen = events.filter(({ type }) => type !== 'SkillCast' && type !== 'StatusApplied' && type !== 'StatsChanged');
  return JSON.stringify(seen, (_key, value) => (value?.side ? `${value.side} ${value.slot}` : value));
}
