// Raiders make straight for the shelter, and stop to batter each wall in their way. They break and take nothing.
import { BANDS, type BandId } from '../../../data/base/bands';
import { BY_LEVEL, RAIDS } from '../../../data/base/rates';
import { SECOND_MS } from '../../../data/tuning';
import { DAY } from '../../../data/wilds/tuning';
import { drawFrom, type Game, type GameState } from '../../core';
import { addItem } from '../../party';
import { nextDuskAt } from '../wilds';
import { begin, interrupt, isAsleep } from './chores';
import { bandsAbroad, marchOf, stayMs, towersCovering } from './defences';
import { aptitudeOf, beastAt, workerAt } from './posts';
import { improved } from './research';
import { doorOf, levelOf, siteOf } from './site';
import type { Building, Raid } from './state';

/** They come once there is a storage to rob: first on the night after next. */
export function expectRaids({ base, now }: GameState): void {
  if (base.raidAt === null && levelOf(base, 'storage') > 0) base.raidAt = nextDuskAt(now) + DAY.lengthMs;
}

/** A guard counts whatever it is doing now, since a raid calls it to its tower. */
function towerDamage(state: GameState, tower: Building): number {
  const guard = beastAt(state, tower);
  const help = guard ? Math.ceil((aptitudeOf(guard, tower) * RAIDS.guardPercent) / 100) : 0;
  return improved(state.base, 'fire_arrows', BY_LEVEL.towerDamagePerSecond[tower.level - 1] + help);
}

/** Plays a raid and changes nothing, so it is its own forecast. The towers all shoot at the foremost raider. */
export function playRaid(state: GameState, band: BandId): Raid {
  const { count, hp } = BANDS[band];
  const raid: Raid = { band, startedAt: state.now, trail: [], fallsMs: [], isOver: false };
  // Damage is counted in thousandths, so that each millisecond deals a whole amount.
  let [ms, dealt] = [0, 0];
  for (const leg of marchOf(state.base)) {
    if (isBeaten(raid)) break;
    const legMs = stayMs(leg, band, count - raid.fallsMs.length);
    const damage = towersCovering(state.base, leg.tile).reduce((sum, tower) => sum + towerDamage(state, tower), 0);
    while (!isBeaten(raid)) {
      const toKill = (raid.fallsMs.length + 1) * hp * SECOND_MS - dealt;
      if (toKill > damage * legMs) break;
      raid.fallsMs.push(ms + Math.ceil(toKill / damage));
    }
    dealt += damage * legMs;
    ms += legMs;
    raid.trail.push({ x: leg.tile.x, y: leg.tile.y, untilMs: ms });
  }
  return raid;
}

export function isBeaten({ band, fallsMs }: Raid): boolean {
  return fallsMs.length >= BANDS[band].count;
}

export function raidMs(raid: Raid): number {
  return isBeaten(raid) ? raid.fallsMs[raid.fallsMs.length - 1] : raid.trail[raid.trail.length - 1].untilMs;
}

/** From bed, trough or road, and hungry or not. One that was woken is still tired, and goes back to bed afterwards. */
function callGuards(game: Game, raid: Raid): void {
  const { base } = game.state;
  for (const tower of siteOf(base).ofKind.tower) {
    const guard = workerAt(base, tower);
    if (!guard) continue;
    interrupt(game, guard);
    guard.from = guard.to = doorOf(tower);
    begin(game, guard, 'guarding', raidMs(raid));
  }
}

function startRaid(game: Game): void {
  const { state } = game;
  const bands = bandsAbroad(state.base);
  const raid = playRaid(state, drawFrom(game, 'base', bands));
  state.base.raid = raid;
  state.base.raidAt = state.now + raidMs(raid);
  callGuards(game, raid);
  game.emit?.({ type: 'RaidStarted' });
}

function endRaid(game: Game, raid: Raid): void {
  const { base, now, presence } = game.state;
  const beaten = isBeaten(raid);
  raid.isOver = true;
  base.raidAt = nextDuskAt(now) + (RAIDS.everyNights - 1) * DAY.lengthMs;
  if (presence.kind === 'absence') base.news[beaten ? 'raidsBeaten' : 'raidsLost'] += 1;
  if (beaten) for (const stack of BANDS[raid.band].prize) addItem(game, stack);
  for (const worker of base.workers) {
    if (beaten || isAsleep(worker)) continue;
    interrupt(game, worker);
    begin(game, worker, 'hiding', RAIDS.frightMs);
  }
  game.emit?.({ type: 'RaidEnded' });
}

export function stepRaid(game: Game): void {
  const { raid } = game.state.base;
  if (raid && !raid.isOver) endRaid(game, raid);
  else startRaid(game);
}
