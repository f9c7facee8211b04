// Skills: cast, marked on the ground, and landed.
import { MOVES, type Move, type MoveId, type Strike } from '../../../data/wilds/moves';
import { BEAST } from '../../../data/wilds/tuning';
import { percentOf, type Game } from '../../core';
import { canReach, face, tilesOf, type Tile } from '../../world';
import { knackPercent } from './beast';
import { blowOf, hitHero, hitPet, hitRoamer, isUp } from './blows';
import { surveyOf } from './lands';
import { mend } from './needs';
import { companionOf } from './riding';
import { elementOf } from './overlords';
import { beastStats, isLandBoss, wandererHp } from './stats';
import { leap } from './steps';
import { beastOf } from './team';
import type { Body, Hazard, Pet, Roamer, Trip } from './trip';

const HALF_WIDTHS = { line: 0.6, lane: 1.4 };

function strikeOf({ move, strike }: Hazard): Strike {
  return MOVES[move].strikes[strike];
}

function centreOf(hazard: Hazard): Tile {
  return strikeOf(hazard).on === 'self' ? hazard.from : hazard.foeAt;
}

export function covers(hazard: Hazard, tile: Tile): boolean {
  const { shape, sizeTiles } = strikeOf(hazard);
  const centre = centreOf(hazard);
  const [x, y] = [tile.x - centre.x, tile.y - centre.y];
  const steps = Math.max(Math.abs(x), Math.abs(y));
  if (steps > sizeTiles) return false;
  switch (shape) {
    case 'disc':
      return true;
    case 'ring':
      return steps === sizeTiles;
    case 'cross':
      return x === 0 || y === 0;
    case 'saltire':
      return Math.abs(x) === Math.abs(y);
    case 'even':
    case 'odd':
      return Math.abs(x + y) % 2 === (shape === 'odd' ? 1 : 0);
    case 'line':
    case 'lane': {
      const [aimX, aimY] = [hazard.foeAt.x - centre.x, hazard.foeAt.y - centre.y];
      const length = Math.sqrt(aimX * aimX + aimY * aimY);
      return steps === 0 || (x * aimX + y * aimY > 0 && Math.abs(x * aimY - y * aimX) <= HALF_WIDTHS[shape] * length);
    }
  }
}

export function markedTiles(hazard: Hazard): Tile[] {
  const { x, y } = centreOf(hazard);
  const size = strikeOf(hazard).sizeTiles;
  const square = { x: x - size, y: y - size, width: 2 * size + 1, height: 2 * size + 1 };
  return tilesOf(square).filter((tile) => covers(hazard, tile));
}

function help(body: Body, fullHp: number, { guardMs, healPercent = 0 }: Move, now: number): void {
  if (guardMs) body.guardEndsAt = now + guardMs;
  mend(body, fullHp, healPercent);
}

/** `caster` is a roamer's index, or null for the companion. It stands still until its last strike has landed. */
export function cast(game: Game, trip: Trip, caster: number | null, move: MoveId, foe: Body): void {
  const { now, wilds } = game.state;
  const beast = caster === null ? trip.pets[0] : trip.roamers[caster];
  const { strikes, cooldownMs, healPercent, guardMs } = MOVES[move];
  const who = caster ?? 'pet';
  face(beast.walker, foe.walker.to);
  const owned = caster === null ? beastOf(game.state, trip.pets[0].uid) : undefined;
  beast.skillAt = now + Math.round((cooldownMs * 100) / knackPercent('recovery', owned));
  beast.actAt = Math.max(beast.actAt, now + BEAST.recoveryMs);
  strikes.forEach(({ landsMs }, strike) => {
    const landsAt = now + (caster === null ? percentOf(landsMs, BEAST.companionWindupPercent) : landsMs);
    trip.hazards.push({ caster, move, strike, from: beast.walker.to, foeAt: foe.walker.to, landsAt });
    beast.actAt = Math.max(beast.actAt, landsAt + BEAST.recoveryMs);
  });
  help(beast, beastStats(beast).hp, MOVES[move], now);
  if (caster === null) help(trip.hero, wandererHp(wilds), MOVES[move], now);
  game.emit?.({ type: 'WildsCast', who, move, element: elementOf(beast) });
  if (healPercent ?? guardMs) game.emit?.({ type: 'WildsHealed', who });
}

function hinder(body: Body, { stunMs = 0, slowMs = 0 }: Move, now: number, mostStunMs: number): void {
  body.actAt = Math.max(body.actAt, now + Math.min(stunMs, mostStunMs));
  body.slowEndsAt = Math.max(body.slowEndsAt, now + slowMs);
}

function landOnRoamers(game: Game, trip: Trip, hazard: Hazard, caster: Pet | Roamer): void {
  for (const roamer of trip.roamers) {
    if (!isUp(trip, roamer) || !covers(hazard, roamer.walker.to)) continue;
    hitRoamer(game, trip, roamer, blowOf(caster, strikeOf(hazard).powerPercent));
    hinder(roamer, MOVES[hazard.move], game.state.now, isLandBoss(roamer.kind) ? 0 : Infinity);
  }
}

function landOnTeam(game: Game, trip: Trip, hazard: Hazard, caster: Pet | Roamer): void {
  const { now } = game.state;
  const { powerPercent } = strikeOf(hazard);
  const pet = companionOf(trip);
  if (pet && !trip.hero.riding && covers(hazard, pet.walker.to)) {
    hitPet(game, trip, pet, blowOf(caster, percentOf(powerPercent, BEAST.companionStrikePercent)));
  }
  if (now < trip.hero.landsAt || !covers(hazard, trip.hero.walker.to)) return;
  hinder(trip.hero, MOVES[hazard.move], now, BEAST.mostPlayerStunMs);
  hitHero(game, trip, blowOf(caster, powerPercent));
}

export function landHazard(game: Game, trip: Trip, hazard: Hazard): void {
  trip.hazards = trip.hazards.filter((other) => other !== hazard);
  const caster = hazard.caster === null ? companionOf(trip) : trip.roamers[hazard.caster];
  if (!caster) return;
  const isCarrying = hazard.caster === null && trip.hero.riding;
  if (
    MOVES[hazard.move].dashes &&
    !isCarrying &&
    canReach(surveyOf(trip.land).onFoot, caster.walker.to, hazard.foeAt)
  ) {
    leap(caster, hazard.foeAt, game.state.now, BEAST.dashMs);
  }
  game.emit?.({ type: 'StrikeLanded', tiles: markedTiles(hazard), move: hazard.move, element: elementOf(caster) });
  if (hazard.caster === null) landOnRoamers(game, trip, hazard, caster);
  else landOnTeam(game, trip, hazard, caster);
}
