import { _decorator, Component, Node, Prefab } from 'cc';
import { LEADER } from '../../data/heroes';
import {
  areaOf,
  BASE_MAP,
  buildingOf,
  raidMs,
  siteOf,
  whereIs,
  type Building,
  type Raid,
} from '../../rules/systems/base';
import { darkness } from '../../rules/systems/wilds';
import {
  directionTo,
  findPath,
  isWalking,
  nearestReachable,
  positionAt,
  stepsBetween,
  type Direction,
  type Tile,
} from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { openPopupAbout } from '../popups/openPopup';
import { pictures } from '../shell/pictures';
import { requests } from '../shell/requests';
import { travelTo } from '../shell/scenes';
import type { Actor } from '../world/actors';
import { MapView } from '../world/MapView';
import { Stick } from '../world/Stick';
import { BuildingPopup } from './BuildingPopup';
import { BuildingTags } from './BuildingTags';
import { buildingActors, steppingStones, workerActors } from './cast';
import { PlacingBar } from './PlacingBar';
import { bandAt, raidActors } from './raidCast';

const { ccclass, property } = _decorator;

const PLAYER_SCALE = 0.68;
const NUDGE_MS = 200;
/** Of the way to its target that the camera goes in a second, were it not to slow down. */
const CAMERA_PACE = 9;

/** The camera looks a little north of the player, where the doors and the hills are. */
function aheadOf({ x, y }: Tile): Tile {
  return { x, y: y - 1.8 };
}

/** The base from above. The camera follows the player, or a preview, or a raid. */
@ccclass('BaseScene')
export class BaseScene extends Component {
  @property(MapView) private map: MapView = null!;
  @property(Stick) private stick: Stick = null!;
  @property(BuildingTags) private tags: BuildingTags = null!;
  @property(PlacingBar) private placing: PlacingBar = null!;
  @property({ type: Node, tooltip: 'Gives way to the placing bar' }) private controls: Node = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on a building' }) private buildingPopup: Prefab = null!;

  private focus: Tile = { x: 0, y: 0 };
  private destination?: Tile;
  private nudgeAt = 0;
  private replay?: Raid;

  /** A raid that is under way, or one that the player has asked to watch. */
  get raidOnShow(): Raid | undefined {
    const { base, now } = GlobalThis.state;
    if (base.raid?.isOver === false) return base.raid;
    return this.replay && now < this.replay.startedAt + raidMs(this.replay) ? this.replay : undefined;
  }

  watch(raid: Raid): void {
    this.destination = undefined;
    this.replay = { ...raid, startedAt: GlobalThis.state.now };
  }

  openBuilding(building: Building): void {
    openPopupAbout(this.buildingPopup, BuildingPopup, (popup) =>
      popup.showBuilding(building, (it) => this.placing.startMoving(it)),
    );
  }

  protected start(): void {
    this.focus = aheadOf(GlobalThis.state.base.player.to);
    this.map.show(BASE_MAP);
    this.map.onTap = (tile): void => this.tapped(tile);
  }

  protected onEnable(): void {
    requests.on('Back', () => (this.placing.node.active ? (this.placing.node.active = false) : travelTo('Main')), this);
  }

  protected onDisable(): void {
    requests.off(this);
  }

  protected update(deltaSeconds: number): void {
    GlobalThis.advanceTo(Date.now());
    this.steer();
    const { base, now } = GlobalThis.state;
    const { placing, raidOnShow: raid } = this;
    const isPlacing = placing.node.active;
    const { player } = base;
    const at = positionAt(player, now);
    const isAfoot = isWalking(player, now);
    const actors: Actor[] = [
      ...steppingStones(),
      ...base.buildings.filter(({ uid }) => !isPlacing || uid !== placing.moved?.uid).flatMap(buildingActors),
      ...base.workers.flatMap(workerActors),
      ...(raid ? raidActors(raid, now - raid.startedAt) : []),
      ...(isPlacing ? placing.preview : []),
      {
        id: 'Player',
        isPlayer: true,
        frame: pictures.hero(LEADER),
        at,
        scale: PLAYER_SCALE,
        facing: player.facing,
        isWalking: isAfoot,
      },
    ];

    const watched = raid && !isAfoot ? bandAt(raid, now - raid.startedAt).at : aheadOf(at);
    this.pan(isPlacing ? placing.focus : watched, deltaSeconds);
    this.map.draw({ focus: this.focus, actors, darkness: raid ? 1 : darkness(now) });
    this.controls.active = !isPlacing;
    this.tags.node.active = !isPlacing && !raid;
    if (this.tags.node.active) this.tags.follow(at);
  }

  private pan({ x, y }: Tile, deltaSeconds: number): void {
    const share = Math.min(deltaSeconds * CAMERA_PACE, 1);
    const [across, down] = [x - this.focus.x, y - this.focus.y];
    const isThere = Math.hypot(across, down) < 0.01 || GlobalThis.settings.reducedMotion;
    this.focus = isThere ? { x, y } : { x: this.focus.x + across * share, y: this.focus.y + down * share };
  }

  private steer(): void {
    const { base, now } = GlobalThis.state;
    const pushed = this.stick.direction;
    if (pushed) this.destination = this.replay = undefined;
    if (this.placing.node.active) {
      if (!pushed || now < this.nudgeAt) return;
      this.nudgeAt = now + NUDGE_MS;
      this.placing.nudge(pushed);
    } else if (!isWalking(base.player, now)) {
      const direction = pushed ?? this.wayOn();
      if (direction) GlobalThis.steer({ type: 'Stroll', direction });
    }
  }

  private wayOn(): Direction | undefined {
    const { base } = GlobalThis.state;
    const next = this.destination && findPath(siteOf(base).ground, base.player.to, this.destination)?.[0];
    return next && directionTo(base.player.to, next);
  }

  private tapped(tile: Tile): void {
    if (this.placing.node.active) return this.placing.aimAt(tile);
    const { base, now } = GlobalThis.state;
    const worker = base.workers.find((each) => stepsBetween(whereIs(base, each, now), tile) < 0.5);
    const covering = (spot: Tile): Building | undefined =>
      base.buildings.find((each) => stepsBetween(spot, areaOf(each)) === 0);
    // A roof rises over the tile behind it.
    const building =
      (worker && buildingOf(base, worker.post)) ?? covering(tile) ?? covering({ x: tile.x, y: tile.y + 1 });
    this.replay = undefined;
    if (building) this.openBuilding(building);
    else this.destination = nearestReachable(siteOf(base).ground, base.player.to, tile);
  }
}
