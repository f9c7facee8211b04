// What the expert does besides: it rehearses, and picks party, rows, strategies and beast for the fight ahead.
import { TRAITS } from '../../assets/scripts/data/beasts/traits';
import { LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { MINUTE_MS, STAGES } from '../../assets/scripts/data/tuning';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { isOpen, SCRIPTURE_STAGE } from '../../assets/scripts/rules/core';
import { idsOf, isBarred, roadBeasts, strongestBeast } from '../../assets/scripts/rules/party';
import { boutsFor, breakthroughRefusal, secondParty, trialWins } from '../../assets/scripts/rules/systems/realms';
import { nextRematch, rematchMatchup } from '../../assets/scripts/rules/systems/rematch';
import { fightAhead, matchupOf, type Fixture } from '../../assets/scripts/rules/systems/road';
import { bestTeam, improved, levelNeeded, type Proving, type Team } from './tactics';
import { VISIT_MS } from './ventures';

/** No choice of heroes makes up for more levels than this, so a breakthrough further off is not worth a thought. */
const MOST_LEVELS_BY_THOUGHT = 16;
/** Of 20 rehearsals. A try is free, so it does not wait for the goal line. */
const WINS_WORTH_A_TRY = 2;

export function teamOf({ party, bench }: GameState, heroIds = idsOf(party)): Team {
  const heroes = party.concat(bench);
  return {
    party: heroIds,
    strategies: Object.fromEntries(heroes.map(({ id, strategy }) => [id, strategy])),
    follows: Object.fromEntries(heroes.map(({ id, follows }) => [id, follows])),
  };
}

function everyone({ party, bench }: GameState): HeroId[] {
  return idsOf(party.concat(bench));
}

/** Those whom the vow lets fight. */
function lawful(state: GameState): HeroId[] {
  return everyone(state).filter((id) => !isBarred(state, id));
}

/** The one-tap beast, and those with a trait of the road. */
function promisingBeasts(game: Game): number[] {
  const strongest = strongestBeast(game);
  return roadBeasts(game)
    .filter(({ uid, traits }) => uid === strongest || traits.some((id) => TRAITS[id].where === 'road'))
    .map(({ uid }) => uid);
}

function provingOf(game: Game, fixture: Fixture): Proving {
  return (team, level) => matchupOf(game, fixture, { ...team, level });
}

function setStrategies(game: Game, { party, strategies, follows }: Team): void {
  for (const heroId of party) {
    const strategy = strategies[heroId];
    if (strategy) dispatch(game, { type: 'SetStrategy', heroId, strategy, follows: follows[heroId] });
  }
}

function field(game: Game, team: Team): void {
  dispatch(game, { type: 'Arrange', party: [...team.party] });
  if (team.beast !== undefined) dispatch(game, { type: 'FieldBeast', uid: team.beast });
  setStrategies(game, team);
}

function prepareForRoad(game: Game): void {
  const { state } = game;
  const proving = provingOf(game, fightAhead(state));
  field(game, bestTeam(proving, teamOf(state), lawful(state), state.party[0].level, promisingBeasts(game)).team);
}

/** The first party has the pick of the heroes, and of the leader's strategy. */
function prepareForBreakthrough(game: Game): void {
  const { state } = game;
  const { level } = state.party[0];
  const [first, second] = boutsFor(state.realm.rank + 1).map((bout) => provingOf(game, { bout }));
  if (levelNeeded(first, teamOf(state), level) > level + MOST_LEVELS_BY_THOUGHT) return;
  const best = bestTeam(first, teamOf(state), lawful(state), level, promisingBeasts(game));
  if (best.level > level + 2) return;

  field(game, best.team);
  if (second) {
    const rest = lawful(state).filter((id) => id === LEADER || !best.team.party.includes(id));
    const { team } = bestTeam(second, teamOf(state, secondParty(state)), rest, level);
    dispatch(game, { type: 'SetSecondParty', party: [...team.party] });
    setStrategies(game, { ...team, party: team.party.filter((id) => id !== LEADER) });
  }
}

/** One boss at each visit, in turn, for as many tiers as one team will win. */
function fightRematches(game: Game): void {
  const { state } = game;
  const beaten = Math.floor(Math.min(state.road.highestStage, SCRIPTURE_STAGE) / STAGES.perChapter);
  const chapter = 1 + (Math.floor(state.now / VISIT_MS) % beaten);
  let rematch = nextRematch(state, chapter);
  if (!rematch) return;
  const first = rematch;
  const team = improved(
    (tried) => rematchMatchup(game, first, tried),
    teamOf(state),
    everyone(state),
    0,
    promisingBeasts(game),
  );
  for (let tier = 0; rematch && rematch.tier > tier; rematch = nextRematch(state, chapter)) {
    tier = rematch.tier;
    dispatch(game, { type: 'FightRematch', chapter, ...team });
  }
}

/** As a visit begins, it thinks about the breakthrough; after that, about the road. */
export function think(game: Game): void {
  const { state } = game;
  const minute = (state.now % VISIT_MS) / MINUTE_MS;
  const isLeaving = minute === VISIT_MS / MINUTE_MS - 1;
  if (state.fight.bout) return;
  if (state.roadBeast === null) dispatch(game, { type: 'FieldBeast', uid: strongestBeast(game) });
  if (minute === 1 && isOpen(state, 'rematch')) fightRematches(game);
  if (!isLeaving && isOpen(state, 'realms') && !breakthroughRefusal(state)) {
    if (minute === 0) prepareForBreakthrough(game);
    if (trialWins(game) >= WINS_WORTH_A_TRY) return void dispatch(game, { type: 'BreakThrough' });
  }
  if (minute % 4 === 1 && state.road.wall) prepareForRoad(game);
}
