// Wild beasts and bosses: patrolling, chasing, attacking and fleeing.
import { LAND_BOSSES } from '../../../data/wilds/bosses';
import { HAUNTS } from '../../../data/wilds/haunts';
import { LANDS, type LandId } from '../../../data/wilds/lands';
import { MOVES, type MoveId } from '../../../data/wilds/moves';
import { SPECIES } from '../../../data/wilds/species';
import { BEAST, DAY, ROAMING } from '../../../data/wilds/tuning';
import { drawBelow, drawFrom, type Game, type GameState } from '../../core';
import {
  canReach,
  DIRECTIONS,
  directionTo,
  face,
  isSameTile,
  neighbour,
  slide,
  stepsBetween,
  type Direction,
  type Tile,
} from '../../world';
import { blowOf, hitHero, hitPet, provoke, sendOff } from './blows';
import { isNight, nextDuskAt } from './daylight';
import { isRare } from './haunts';
import { cast } from './hazards';
import { surveyOf } from './lands';
import { bossOf, hasRisen, rankOf } from './overlords';
import { companionOf } from './riding';
import { beastStats, isLandBoss, rowOf } from './stats';
import { takeStep, tileMsAt, tilesApart, tileTowards } from './steps';
import { newBody, type BeastKind, type Roamer, type Trip } from './trip';

const LEVELS_TO_A_LAND = 3;

/** The first moment from now at which this kind is out and about. */
function outAt({ wilds, now }: GameState, land: LandId, kind: BeastKind): number {
  if (isLandBoss(kind)) return Math.max(wilds.bossBackAt[land] ?? 0, now);
  return SPECIES[kind].nightOnly && !isNight(now) ? nextDuskAt(now) : now;
}

type Tenant = Pick<Roamer, 'kind' | 'level' | 'den'>;

/** A boss's den goes to its overlord, whose level is its rank. */
function tenantOf(state: GameState, land: LandId, tenant: Tenant): Tenant {
  const { kind, den } = tenant;
  if (isRare(kind)) return { kind, level: HAUNTS[kind].level, den };
  return isLandBoss(kind) && hasRisen(state, land)
    ? { kind: bossOf(state, land), level: rankOf(state, land), den }
    : tenant;
}

function atDen(state: GameState, land: LandId, tenant: Tenant): Roamer {
  const { kind, level, den } = tenantOf(state, land, tenant);
  // A rare one stays away, each time that it looks up, until it is lured.
  const actAt = isRare(kind) ? state.now + DAY.lengthMs : outAt(state, land, kind);
  const body = newBody(den, beastStats({ kind, level }).hp, actAt);
  const mood = actAt > state.now ? 'gone' : 'patrol';
  return { ...body, kind, level, skillAt: 0, den, mood, moodEndsAt: 0, phase: 0, casts: 0 };
}

export function newRoamers(state: GameState, land: LandId): Roamer[] {
  return surveyOf(land).dens.map(({ kind, at }, index) =>
    atDen(state, land, { kind, level: LANDS[land].level + (index % LEVELS_TO_A_LAND), den: at }),
  );
}

function sightOf(kind: BeastKind): number {
  return isLandBoss(kind) ? ROAMING.bossSightTiles : ROAMING.sightTiles[SPECIES[kind].temperament];
}

/** Whether it could, on its rounds, set upon someone who stood here. */
export function threatens({ kind, mood, den }: Roamer, tile: Tile): boolean {
  const isHostile = isLandBoss(kind) || (SPECIES[kind].temperament !== 'timid' && sightOf(kind) > 0);
  return isHostile && mood !== 'gone' && stepsBetween(den, tile) < sightOf(kind) + ROAMING.patrolTiles;
}

function stepOnto(trip: Trip, roamer: Roamer, tile: Tile | undefined, now: number): void {
  if (!tile || trip.roamers.some(({ mood, walker }) => mood !== 'gone' && isSameTile(walker.to, tile))) return;
  takeStep(roamer, tile, now, tileMsAt(rowOf(roamer.kind).speed));
}

function stepAlong(trip: Trip, roamer: Roamer, direction: Direction | undefined, now: number): void {
  const open = direction && slide(surveyOf(trip.land).onFoot, roamer.walker.to, direction);
  stepOnto(trip, roamer, open && neighbour(roamer.walker.to, open), now);
}

function patrol(game: Game, trip: Trip, roamer: Roamer): void {
  const { state } = game;
  const { now } = state;
  const { kind, walker, den } = roamer;
  const { onFoot, camp } = surveyOf(trip.land);
  const heroAt = trip.hero.walker.to;
  const apart = stepsBetween(walker.to, heroAt);
  if (outAt(state, trip.land, kind) > now) return sendOff(trip, roamer, outAt(state, trip.land, kind));
  if (apart > ROAMING.awakeTiles) {
    // On the same beat, so that all who doze share one step of the clock.
    roamer.actAt = now - (now % ROAMING.dozeMs) + ROAMING.dozeMs;
    return;
  }
  const strayed = stepsBetween(walker.to, den);
  const isExposed = stepsBetween(heroAt, camp) > ROAMING.campTiles && canReach(onFoot, walker.to, heroAt);
  if (apart < sightOf(kind) && strayed <= ROAMING.patrolTiles + 1 && isExposed) {
    provoke(roamer, now);
  } else if (strayed > ROAMING.patrolTiles) {
    stepOnto(trip, roamer, tileTowards(onFoot, walker.to, den), now);
  } else if (now >= roamer.moodEndsAt) {
    Object.assign(roamer, { hp: beastStats(roamer).hp, phase: 0 });
    roamer.moodEndsAt = now + ROAMING.leastRestMs + drawBelow(game, 'wilds', ROAMING.extraRestMs);
    const whim = drawFrom(game, 'wilds', DIRECTIONS);
    stepAlong(trip, roamer, strayed === ROAMING.patrolTiles ? directionTo(walker.to, den) : whim, now);
  }
}

function nextMove({ kind, phase, casts }: Roamer): MoveId {
  if (!isLandBoss(kind)) return SPECIES[kind].skill;
  const { phases } = LAND_BOSSES[kind];
  const moves = phases[phase % phases.length];
  return moves[casts % moves.length];
}

/** Its wounds close once it has been left alone for a while. */
function calmDown(roamer: Roamer, now: number): void {
  roamer.mood = 'patrol';
  roamer.moodEndsAt = now + ROAMING.mendsMs;
}

function chase(game: Game, trip: Trip, roamer: Roamer, index: number): void {
  const { now } = game.state;
  const { hero } = trip;
  if (stepsBetween(hero.walker.to, roamer.den) > ROAMING.leashTiles) return calmDown(roamer, now);
  trip.target ??= index;

  const move = nextMove(roamer);
  const pet = hero.riding ? undefined : companionOf(trip);
  const victim = pet && tilesApart(roamer, pet) <= 1 ? pet : hero;
  if (now >= roamer.skillAt && tilesApart(roamer, hero) <= MOVES[move].rangeTiles) {
    roamer.casts += 1;
    cast(game, trip, index, move, hero);
  } else if (tilesApart(roamer, victim) > 1) {
    stepOnto(trip, roamer, tileTowards(surveyOf(trip.land).onFoot, roamer.walker.to, hero.walker.to), now);
  } else if (now >= roamer.readyAt) {
    face(roamer.walker, victim.walker.to);
    roamer.readyAt = now + BEAST.strikeMs;
    game.emit?.({ type: 'WildsSwung', who: index, at: victim.walker.to });
    if (victim === pet) hitPet(game, trip, pet, blowOf(roamer));
    else hitHero(game, trip, blowOf(roamer));
  }
}

export function actRoamer(game: Game, trip: Trip, index: number): void {
  const { now } = game.state;
  const roamer = trip.roamers[index];
  roamer.actAt = now + ROAMING.glanceMs;
  switch (roamer.mood) {
    case 'patrol':
      return patrol(game, trip, roamer);
    case 'chase':
      return chase(game, trip, roamer, index);
    case 'flee':
      if (now >= roamer.moodEndsAt) return calmDown(roamer, now);
      return stepAlong(trip, roamer, directionTo(trip.hero.walker.to, roamer.walker.to) ?? 'n', now);
    case 'dazed':
      game.emit?.({ type: 'BeastRanOff', at: roamer.walker.to });
      return sendOff(trip, roamer, now + ROAMING.returnsMs);
    case 'gone':
      trip.roamers[index] = atDen(game.state, trip.land, roamer);
  }
}
