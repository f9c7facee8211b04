// Going into a land, and coming out.
import { LAND_IDS, type LandId } from '../../../data/wilds/lands';
import { ROAMING } from '../../../data/wilds/tuning';
import type { Game, Refusal } from '../../core';
import { canReach, indexOf, stepsBetween, tilesOf, walkerAt, type Tile } from '../../world';
import { settleThrow } from './capture';
import { stirringLands } from './haunts';
import { isLandOpen, surveyOf } from './lands';
import { unpauseTrip } from './pausing';
import { heroGround, setRiding } from './riding';
import { newRoamers, threatens } from './roamers';
import { wandererHp, wandererStamina } from './stats';
import { muster } from './team';
import { newBody, type Trip } from './trip';

/** An orb in the air still has its chance, so that leaving loses nothing. */
export function leaveLand(game: Game): undefined {
  const { wilds, now } = game.state;
  const { trip } = wilds;
  if (!trip) return;
  if (trip.thrown) settleThrow(game, trip, trip.thrown);
  for (const key of Object.keys(wilds.regrownAt)) {
    if (wilds.regrownAt[key] <= now) Reflect.deleteProperty(wilds.regrownAt, key);
  }
  wilds.bookmark = { land: trip.land, tile: trip.hero.walker.to, riding: trip.hero.riding };
  wilds.trip = null;
}

function setOut(game: Game, land: LandId): Trip {
  leaveLand(game);
  const { wilds, now } = game.state;
  const body = newBody(surveyOf(land).camp, wandererHp(wilds), now);
  const stamina = wandererStamina(wilds);
  const trip: Trip = {
    land,
    dueAt: now,
    pulseAt: now + 1,
    commandedAt: now,
    paused: false,
    lastBlowAt: 0,
    hero: { ...body, errand: { kind: 'rest' }, stamina, running: false, riding: false, landsAt: 0, chewedAt: 0 },
    pets: [],
    roamers: newRoamers(game.state, land),
    target: null,
    hazards: [],
    thrown: null,
    haul: [],
    tempered: { uid: 0, blows: 0 },
  };
  wilds.trip = trip;
  muster(game);
  if (stirringLands(game.state).includes(land)) {
    wilds.heard.push(land);
    game.emit?.({ type: 'RumourHeard', land });
  }
  return trip;
}

/** The nearest tile that he could walk to and be left alone on. Of two as near, the one towards the camp. */
function safeTileNear(trip: Trip, from: Tile): Tile {
  const ground = heroGround(trip);
  const { map, camp } = surveyOf(trip.land);
  const isSafe = (tile: Tile): boolean =>
    stepsBetween(tile, camp) <= ROAMING.campTiles || !trip.roamers.some((roamer) => threatens(roamer, tile));
  const [nearest = camp] = tilesOf({ x: 0, y: 0, width: map.width, height: map.height })
    .filter((tile) => canReach(ground, from, tile) && isSafe(tile))
    .sort(
      (a, b) =>
        stepsBetween(from, a) - stepsBetween(from, b) ||
        stepsBetween(camp, a) - stepsBetween(camp, b) ||
        indexOf(map, a) - indexOf(map, b),
    );
  return nearest;
}

function setDownNear(trip: Trip, wanted: Tile): void {
  const tile = safeTileNear(trip, wanted);
  for (const body of [trip.hero, ...trip.pets]) body.walker = walkerAt(tile);
}

/** At its camp unless `near` says otherwise, and also from elsewhere in the same land: nobody is ever stranded. */
export function enterLand(game: Game, land: LandId, near?: Tile): Refusal | undefined {
  if (!isLandOpen(game.state, land)) return { reason: 'land_locked' };
  const trip = setOut(game, land);
  if (near) setDownNear(trip, near);
}

/** Carries a paused trip on, or else starts one as near as is safe to where the last ended. */
export function resumeTrip(game: Game, atOnce = false): undefined {
  const { bookmark, trip: underWay } = game.state.wilds;
  if (underWay?.paused) unpauseTrip(underWay, game.state.now, atOnce ? 0 : ROAMING.breatherMs);
  if (underWay) return;
  const trip = setOut(game, bookmark?.land ?? LAND_IDS[0]);
  if (bookmark?.riding) setRiding(game, trip, true);
  if (bookmark) setDownNear(trip, bookmark.tile);
}
