// A raid at one moment, as the map draws it.
import { BANDS } from '../../data/base/bands';
import { towersCovering, type Raid } from '../../rules/systems/base';
import { between, directionTo, type Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { beastFigure } from '../beasts/beastPictures';
import { pictures } from '../shell/pictures';
import type { Actor } from '../world/actors';
import { sign } from './basePictures';
import { BEAST_SCALE } from './cast';

const SHOT_MS = 450;
const TOWER_HEIGHT = 130;
const PUFF_MS = 500;

/** The band steps on to a tile, and spends any time left there battering the wall ahead. */
export function bandAt({ band, trail }: Raid, ms: number): { at: Tile; tile: Tile; isBattering: boolean } {
  const found = trail.findIndex(({ untilMs }) => ms < untilMs);
  const step = found < 0 ? trail.length - 1 : found;
  const last = step > 0 ? trail[step - 1] : { x: trail[0].x, y: trail[0].y + 1, untilMs: 0 };
  const share = (ms - last.untilMs) / BANDS[band].tileMs;
  return { at: between(last, trail[step], Math.min(share, 1)), tile: trail[step], isBattering: share > 1 };
}

export function raidersLeft({ band, fallsMs }: Raid, ms: number): number {
  return BANDS[band].count - fallsMs.filter((fallMs) => fallMs <= ms).length;
}

/** They come two abreast. */
function inRank({ x, y }: Tile, rank: number): Tile {
  return { x: x + (rank % 2 === 0 ? -0.5 : 0.5), y: y + rank * 0.55 };
}

export function raidActors(raid: Raid, ms: number): Actor[] {
  const { species, count } = BANDS[raid.band];
  const { at, tile, isBattering } = bandAt(raid, ms);
  const fallen = count - raidersLeft(raid, ms);
  const lastFallMs = raid.fallsMs[fallen - 1] ?? -PUFF_MS;
  const raiders = Array.from({ length: count - fallen }, (_, rank): Actor => ({
    id: `raider_${String(fallen + rank)}`,
    frame: beastFigure(species),
    at: inRank(at, rank),
    scale: BEAST_SCALE,
    facing: directionTo(inRank(at, rank), at),
    isWalking: true,
    bubble: rank === 0 && isBattering ? pictures.ui('fx_spark') : null,
  }));
  const shots = towersCovering(GlobalThis.state.base, tile).map(({ uid, plot }): Actor => {
    const share = ((ms + uid * 130) % SHOT_MS) / SHOT_MS;
    return {
      id: 'Shot',
      frame: sign('fireball'),
      at: between(plot, at, share),
      lift: 30 + TOWER_HEIGHT * (1 - share * share),
    };
  });
  const puff = (ms - lastFallMs) / PUFF_MS;
  if (puff >= 1) return raiders.concat(shots);
  return raiders.concat(shots, {
    id: 'Puff',
    frame: pictures.ui('fx_puff'),
    at,
    scale: 0.6 + puff,
    opacity: 255 * (1 - puff),
  });
}
