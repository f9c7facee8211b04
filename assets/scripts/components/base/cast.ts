// The buildings and the workers, as the map draws them.
import type { SpriteFrame } from 'cc';
import { JOBS, POSTS } from '../../data/base/rates';
import {
  areaOf,
  BASE_MAP,
  buildingOf,
  doorOf,
  GATE,
  hasDoor,
  hasOrderToFill,
  whereIs,
  type Building,
  type Worker,
} from '../../rules/systems/base';
import { beastOf } from '../../rules/systems/wilds';
import { directionTo, indexOf, isSameTile, tilesOf, type Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { beastFigure } from '../beasts/beastPictures';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import type { Actor } from '../world/actors';
import { markPicture } from '../world/sheets';
import { buildingPicture, sign } from './basePictures';
import { choreItem } from './baseWords';

export const BEAST_SCALE = 0.72;
const LIT: readonly Building['kind'][] = [
  'shelter',
  'smelter',
  'kitchen',
  'winery',
  'pill_furnace',
  'tower',
  'pagoda',
  'drum_tower',
];
const LOOK_AHEAD_MS = 200;
const SWING_MS = 700;
const SWING_HEIGHT = 20;

const MAIN_ROAD = tilesOf({ x: GATE.x, y: 0, height: BASE_MAP.height }).filter(
  (tile) => BASE_MAP.terrain[indexOf(BASE_MAP, tile)] === 'road',
);

export function steppingStones(): Actor[] {
  return MAIN_ROAD.map((at) => ({ id: 'Stones', frame: sign('doorstep'), at, isFlat: true }));
}

export function buildingActors(building: Building): Actor[] {
  const { uid, kind, plot, level } = building;
  const house: Actor = {
    id: `${kind}_${String(uid)}`,
    frame: buildingPicture(building, level),
    at: plot,
    footprint: areaOf(building),
    bubble: kind === 'caravan_post' && hasOrderToFill(GlobalThis.state) ? markPicture('quest') : undefined,
    lightTiles: LIT.includes(kind) ? 2.4 : undefined,
  };
  return hasDoor(building)
    ? [house, { id: 'Doorstep', frame: sign('doorstep'), at: doorOf(building), isFlat: true }]
    : [house];
}

/** Work and loads are shown by what a worker holds. */
function bubbleOf(worker: Worker): SpriteFrame | null {
  switch (worker.chore) {
    case 'working':
    case 'guarding':
    case 'carrying':
    case 'to_post':
      return null;
    case 'fetching':
    case 'to_tray':
      return sign('errand');
    case 'to_trough':
    case 'eating':
      return sign('meal');
    case 'to_bed':
    case 'sleeping':
    case 'sleeping_rough':
      return markPicture('sleep');
    case 'no_food':
    case 'no_trough':
      return sign('hungry');
    case 'tray_full':
    case 'store_full':
      return sign('full');
    case 'standing_by':
      return sign('waiting');
    case 'no_inputs':
    case 'no_way':
    case 'hiding':
      return markPicture('alert');
  }
}

/** Through the batch in hand, or through the shift if that makes several. */
function progressOf({ startedAt, endsAt, pacePercent }: Worker, { job, progress }: Building, now: number): number {
  const doneBy = (time: number): number => progress + (time - startedAt) * pacePercent;
  return doneBy(now) / Math.max(doneBy(endsAt), job ? JOBS[job].workMs * 100 : 0);
}

function heldBy(worker: Worker, post: Building, at: Tile, now: number): Actor[] {
  const item = worker.load && choreItem(worker);
  const before = { x: at.x, y: at.y + 0.02 };
  if (item) return [{ id: 'Load', frame: pictures.item(item), at: before, scale: 0.44, lift: 58, isWalking: true }];
  const atHand = { ...before, x: at.x - 0.55 };
  const lacked = worker.chore === 'no_inputs' && choreItem(worker);
  if (lacked)
    return [{ id: 'Lack', frame: pictures.item(lacked), at: atHand, scale: 0.5, lift: 24, tint: hue('coral') }];
  if (worker.chore !== 'working' && worker.chore !== 'guarding') return [];
  const isSwung = worker.chore === 'working' && !GlobalThis.settings.reducedMotion;
  const swing = isSwung ? Math.abs(Math.sin((Math.PI * (now + worker.beast * 230)) / SWING_MS)) : 0;
  const frame = sign(`tool_${POSTS[post.kind] ?? ''}`);
  return [{ id: 'Tool', frame, at: atHand, facing: 'w', lift: 8 + swing * SWING_HEIGHT }];
}

export function workerActors(worker: Worker): Actor[] {
  const { state } = GlobalThis;
  const { base, now } = state;
  const [beast, post] = [beastOf(state, worker.beast), buildingOf(base, worker.post)];
  if (!beast || !post) return [];

  const isWalking = !isSameTile(worker.from, worker.to);
  const at = whereIs(base, worker, now);
  const body: Actor = {
    id: `worker_${String(worker.beast)}`,
    frame: beastFigure(beast.species),
    at,
    scale: BEAST_SCALE,
    facing: isWalking ? directionTo(at, whereIs(base, worker, now + LOOK_AHEAD_MS)) : 'w',
    isWalking,
    bar: worker.chore === 'working' ? progressOf(worker, post, now) : undefined,
    bubble: bubbleOf(worker),
  };
  return [body, ...heldBy(worker, post, at, now).map((held) => ({ ...held, partOf: body.id }))];
}
