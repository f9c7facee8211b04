// Plays the wilds with a player's commands and no memory: one decision to a call, about once a second.
import { FOOD_IDS, FOODS, ORB_IDS } from '../../../assets/scripts/data/wilds/kit';
import { dispatch, type Command, type Game, type GameState } from '../../../assets/scripts/rules';
import { isOpen } from '../../../assets/scripts/rules/core';
import { countOf } from '../../../assets/scripts/rules/party';
import {
  captureChancePercent,
  covers,
  foeOf,
  heroGround,
  isFeasting,
  isUp,
  orbInHand,
  quarryOf,
  ruleOf,
  skillRefusal,
  targetOf,
  throwRefusal,
  wandererHp,
  type Trip,
} from '../../../assets/scripts/rules/systems/wilds';
import { canReach, stepsBetween, tilesOf, type Tile } from '../../../assets/scripts/rules/world';
import { commandFor } from './routes';
import { changeBeasts } from './squad';
import { isMissing, nextTask } from './tasks';

export { hasErrands } from './errands';

const EATS_BELOW = { belly: 55, hpPercent: 45 };
const THROWS_AT_PERCENT = 70;

function meal(state: GameState, { hero }: Trip): Command | undefined {
  const isHurt = hero.hp * 100 < wandererHp(state.wilds) * EATS_BELOW.hpPercent;
  if (state.now < hero.chewedAt || (!isHurt && state.wilds.belly >= EATS_BELOW.belly)) return undefined;
  const worth = isHurt ? 'healPercent' : 'fills';
  const [item] = FOOD_IDS.filter((id) => countOf(state, id) > 0).sort((a, b) => FOODS[b][worth] - FOODS[a][worth]);
  return item && { type: 'UseKit', item };
}

function dodge(trip: Trip): Command | undefined {
  const from = trip.hero.walker.to;
  const isMarked = (tile: Tile): boolean =>
    trip.hazards.some((hazard) => hazard.caster !== null && covers(hazard, tile));
  if (!isMarked(from)) return undefined;
  const [to] = tilesOf({ x: from.x - 3, y: from.y - 3, width: 7, height: 7 })
    .filter((tile) => canReach(heroGround(trip), from, tile) && !isMarked(tile))
    .sort((a, b) => stepsBetween(from, a) - stepsBetween(from, b));
  return to && { type: 'WalkInLand', to };
}

function capture(state: GameState, trip: Trip): Command | undefined {
  const quarry = targetOf(trip);
  if (!quarry || !isMissing(state, quarry.kind) || quarry !== quarryOf(trip) || throwRefusal(state, trip)) return;
  const [finest] = ORB_IDS.filter((item) => countOf(state, item) > 0).slice(-1);
  if (finest !== orbInHand(state)) return { type: 'UseKit', item: finest };
  if (quarry.mood === 'dazed' || captureChancePercent(quarry, finest) >= THROWS_AT_PERCENT) return { type: 'ThrowOrb' };
}

function fight(state: GameState, trip: Trip): Command | undefined {
  const foe = foeOf(trip);
  if (foe && foe.mood !== 'patrol') {
    const change = changeBeasts(trip, foe);
    const isMoment = ruleOf(foe) !== 'feast' || isFeasting(trip);
    if (change) return change;
    if (isMoment && !skillRefusal(state, trip)) return { type: 'UseBeastSkill' };
  }
  const chaser = [foe, ...trip.roamers].find((roamer) => roamer?.mood === 'chase' && isUp(trip, roamer));
  return chaser && { type: 'AttackBeast', index: trip.roamers.indexOf(chaser) };
}

function decide(game: Game): Command | undefined {
  const { state } = game;
  const { trip } = state.wilds;
  if (!trip) return { type: 'ResumeTrip' };
  const reflex = dodge(trip) ?? meal(state, trip) ?? capture(state, trip) ?? fight(state, trip);
  if (reflex || trip.thrown || trip.hero.errand.kind !== 'rest') return reflex;
  const task = nextTask(game, trip);
  return task && commandFor(state, trip, task);
}

export function tendWilds(game: Game): void {
  const command = isOpen(game.state, 'wilds') ? decide(game) : undefined;
  if (command) dispatch(game, command);
}
