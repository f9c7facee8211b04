// Every command of the game, sensible or not, for the property tests.
import fc from 'fast-check';
import { BOON_IDS } from '../../assets/scripts/data/boons';
import { STRATEGY_IDS } from '../../assets/scripts/data/effects';
import { HERO_IDS, type HeroId } from '../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../assets/scripts/data/items';
import type { Command, Game } from '../../assets/scripts/rules';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { TRAIN_AMOUNTS } from '../../assets/scripts/rules/systems/training/training';
import { BASE_COMMANDS } from './base/commands';
import { BEAST_COMMANDS } from './beasts/commands';
import { DAILY_COMMANDS } from './daily/commands';
import { DAY_TRIAL_COMMANDS } from './dayTrial/commands';
import { DUEL_COMMANDS } from './duel/commands';
import { ENDING_COMMANDS } from './ending/commands';
import { ITEM_COMMANDS } from './items/commands';
import { LEADER_COMMANDS } from './leader/commands';
import { RECRUIT_COMMANDS } from './recruit/commands';
import { RELIC_COMMANDS } from './relics/commands';
import { STORY_COMMANDS } from './story/commands';
import { TRADE_COMMANDS } from './trade/commands';
import { VOW_COMMANDS } from './vows/commands';
import { WILDS_COMMANDS } from './wilds/commands';

const heroId = fc.constantFrom(...HERO_IDS);
const lineup = fc.shuffledSubarray<HeroId>(['wukong', 'tang_monk', 'hunter_liu', 'earth_god', 'bajie'], {
  minLength: 5,
});
const amount = fc.constantFrom(...TRAIN_AMOUNTS);

export const anyCommand: fc.Arbitrary<Command> = fc.oneof(
  fc.record({ type: fc.constant('TrainHero'), heroId, amount }),
  fc.record({ type: fc.constant('TrainParty'), amount }),
  fc.record({ type: fc.constant('SetAutoTrain'), on: fc.boolean() }),
  fc.record({ type: fc.constant('SetTrainingShare'), percent: fc.constantFrom(-1, 25, 60, 100) }),
  fc.record({ type: fc.constant('SetStrategy'), heroId, strategy: fc.constantFrom(...STRATEGY_IDS) }),
  fc.record({ type: fc.constant('SwapHero'), incoming: heroId, outgoing: heroId }),
  fc.record({ type: fc.constant('Arrange'), party: fc.oneof(fc.array(heroId, { maxLength: 6 }), lineup) }),
  fc.record({ type: fc.constant('SelectStage'), stage: fc.integer({ min: -1, max: 92 }) }),
  fc.record({ type: fc.constant('SetHolding'), holding: fc.boolean() }),
  fc.record({ type: fc.constantFrom('Leave', 'Return', 'Return', 'DismissAwayReport', 'HoldAutoTrain') }),
  { arbitrary: fc.constant({ type: 'Return' }), weight: 3 },
  fc.record({ type: fc.constantFrom('BreakThrough', 'BurnIncense', 'Rebirth', 'SpendMerit') }),
  fc.record({ type: fc.constant('SetSecondParty'), party: fc.option(lineup) }),
  fc.record({ type: fc.constant('BuyBoon'), boon: fc.constantFrom(...BOON_IDS) }),
  fc.record({ type: fc.constant('FightRematch'), chapter: fc.integer({ min: -1, max: 82 }), party: lineup }),
  fc.constant({ type: 'ClaimLesson' }),
  fc.record({ type: fc.constant('AskHint'), found: fc.option(fc.record({ incoming: heroId, outgoing: heroId })) }),
  fc.record({ type: fc.constant('SetTeaching'), on: fc.boolean() }),
  ...ITEM_COMMANDS,
  ...TRADE_COMMANDS,
  ...RECRUIT_COMMANDS,
  ...LEADER_COMMANDS,
  ...DAILY_COMMANDS,
  ...RELIC_COMMANDS,
  ...VOW_COMMANDS,
  ...DAY_TRIAL_COMMANDS,
  ...ENDING_COMMANDS,
  ...BASE_COMMANDS,
  ...BEAST_COMMANDS,
  ...WILDS_COMMANDS,
  ...DUEL_COMMANDS,
  ...STORY_COMMANDS,
);

/** Gives a party that is past the first boss some of every item, so that most commands have something to act on. */
export function stocked(game: Game): Game {
  if (game.state.road.highestStage > 10) for (const item of ITEM_IDS) addItem(game, { item, count: 30 });
  return game;
}
