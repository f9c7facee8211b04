// What each relic does to the pace at each region's bosses, tried in the casual bot's own game as it gets there.
import { HEROES, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { REGION_IDS } from '../../assets/scripts/data/regions';
import { RELIC_IDS, RELIC_RULES, RELICS, type RelicId } from '../../assets/scripts/data/relics';
import { ROLE_ROWS } from '../../assets/scripts/data/roles';
import { BATTLE, HOUR_MS, STAGES } from '../../assets/scripts/data/tuning';
import { advance, dispatch, newGame, type Game } from '../../assets/scripts/rules';
import { FairDice, listOf } from '../../assets/scripts/rules/core';
import { copyGame } from '../../assets/scripts/rules/engine';
import { idsOf } from '../../assets/scripts/rules/party';
import { levelInDoubt } from '../../assets/scripts/rules/systems/relics';
import { runBot } from '../bots';
import { chooseRelics, pickRelics } from '../bots/relics';
import { meanPace, paceAt, type Doubt, type Effort } from '../bots/relicWorth';
import { mean } from './statistics';

const { stagesPerOffer } = RELIC_RULES;
const PARTIES = 5;
const LIVES = 10;
/** A mean over nine bosses is then good to about a tenth of a level. */
const EFFORT: Effort = { steps: 8, trials: 6 };
/** Every relic is set against the party with none, so that is read more closely. */
const CLOSELY: Effort = { steps: 10, trials: 16 };

/** One party in one region. */
export interface Outing {
  region: number;
  /** For each relic that is open by the region's end: the levels that it saves at each boss. */
  levels: Partial<Record<RelicId, number[]>>;
}

export interface RelicStudy {
  outings: Outing[];
  /** The levels that a whole life's relics save in the last region, for each of some lives. */
  lives: Record<'casual' | 'expert', number[]>;
}

function doubtsIn(game: Game, region: number): Doubt[] {
  const stages = listOf(stagesPerOffer / STAGES.perChapter, (at) => region * stagesPerOffer - at * STAGES.perChapter);
  return stages.reverse().map((stage) => ({ stage, level: levelInDoubt(game, stage) }));
}

/** A copy as it would be with no relics, and no offer yet settled. */
function emptyHanded({ state }: Game): Game {
  return copyGame({ ...state, relics: { held: [], offer: [], settled: 0 } });
}

/** The leader and any four that have joined, with those in front who belong there. */
function anyParty({ state }: Game, dice: FairDice): HeroId[] {
  const companions = idsOf(state.party.concat(state.bench)).filter((id) => id !== LEADER);
  const drawn = listOf(BATTLE.partySize - 1, () => companions.splice(dice.roll() * companions.length, 1)[0]);
  const isBehind = (id: HeroId): number => Number(ROLE_ROWS[HEROES[id].role].row === 'back');
  return [...drawn, LEADER].sort((a, b) => isBehind(a) - isBehind(b));
}

/** The first is of the bot's own party. */
function outingsIn(played: Game, region: number): Outing[] {
  const game = emptyHanded(played);
  const dice = new FairDice(region);
  const open = RELIC_IDS.filter((id) => RELICS[id].opensAtStage <= region * stagesPerOffer);
  dispatch(game, { type: 'Return' });
  return listOf(PARTIES, (party) => {
    if (party > 0) dispatch(game, { type: 'Arrange', party: anyParty(game, dice) });
    const doubts = doubtsIn(game, region);
    const bare = doubts.map((doubt) => paceAt(game, [], doubt, CLOSELY));
    const saved = (id: RelicId): number[] => doubts.map((doubt, at) => paceAt(game, [id], doubt, EFFORT) - bare[at]);
    return { region, levels: Object.fromEntries(open.map((id) => [id, saved(id)])) };
  });
}

function livesOf(played: Game, region: number, pick: (game: Game) => void): number[] {
  const doubts = doubtsIn(emptyHanded(played), region);
  const bare = meanPace(played, [], doubts, CLOSELY);
  return listOf(LIVES, (life) => {
    const game = emptyHanded(played);
    game.state.random.relics = life;
    game.state.road.reached = game.state.road.highestStage;
    dispatch(game, { type: 'Return' });
    advance(game, 0);
    pick(game);
    return meanPace(game, game.state.relics.held, doubts, EFFORT) - bare;
  });
}

/** Each region from the second is studied as the bot passes its middle. */
export function studyRelics(): RelicStudy {
  const game = newGame(1);
  const outings: Outing[] = [];
  const last = REGION_IDS.length;
  for (let region = 2; region <= last; region++) {
    while (game.state.road.highestStage < (region - 0.5) * stagesPerOffer) runBot(game, 'casual', HOUR_MS);
    outings.push(...outingsIn(game, region));
  }
  return { outings, lives: { casual: livesOf(game, last, pickRelics), expert: livesOf(game, last, chooseRelics) } };
}

/** Of all the offers of three that could hold it, the share in which it saves the most over the region's bosses. */
export function bestShare({ levels }: Outing, id: RelicId): number {
  const worths = Object.values(levels).map(mean);
  const worse = worths.filter((worth) => worth < mean(levels[id] ?? [0])).length;
  const others = worths.length - 1;
  return (worse * (worse - 1)) / (others * (others - 1));
}
