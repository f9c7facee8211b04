import { _decorator, Prefab, UITransform, type Vec3 } from 'cc';
import { POSTS } from '../../data/base/rates';
import { areaOf, type Building } from '../../rules/systems/base';
import type { Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { spawn } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { MapView } from '../world/MapView';
import { BuildingTag } from './BuildingTag';

const { ccclass, property } = _decorator;

const PLAQUE_HEIGHT = 40;
/** A plaque's place, from the middle of the row before its building. */
const UNDER_WORKER_TILES = 0.7;
const UNDER_WALL_TILES = -0.15;
const OFF_SCREEN = 120;
/** The bubble is over the middle of the footprint, this far up. */
const BUBBLE_RISE = 44;

/** Keeps the tags over their buildings. Where two plaques would overlap, the one nearer the player shows, and none shows over a face. */
@ccclass('BuildingTags')
export class BuildingTags extends StateView {
  @property({ type: UITransform, tooltip: 'The space in which the tags are placed' }) private box: UITransform = null!;
  @property(MapView) private map: MapView = null!;
  @property({ type: Prefab, tooltip: 'One is made for each building in sight' }) private tagPrefab: Prefab = null!;

  protected readonly triggers: Triggers = ['BaseChanged'];
  private readonly tags: BuildingTag[] = [];
  private tagged: Building[] = [];

  follow(focus: Tile): void {
    const { box } = this;
    const point = (tile: Tile): Vec3 => box.convertToNodeSpaceAR(this.map.pointOf(tile));
    const distance = ({ plot }: Building): number => Math.hypot(plot.x - focus.x, plot.y - focus.y);
    const named: { foot: Vec3; width: number }[] = [];
    for (const building of this.tagged.slice().sort((a, b) => distance(a) - distance(b))) {
      const tag = this.tags[this.tagged.indexOf(building)];
      const { x, y, width, height } = areaOf(building);
      const middle = { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
      const foot = point({
        x: middle.x,
        y: y + height + (POSTS[building.kind] ? UNDER_WORKER_TILES : UNDER_WALL_TILES),
      });
      tag.node.active = Math.abs(foot.x) < box.width / 2 + OFF_SCREEN && Math.abs(foot.y) < box.height / 2 + OFF_SCREEN;
      if (!tag.node.active) continue;
      const isClear = named.every(
        (other) =>
          Math.abs(other.foot.y - foot.y) > PLAQUE_HEIGHT ||
          Math.abs(other.foot.x - foot.x) > (other.width + tag.plaqueWidth) / 2,
      );
      if (isClear) named.push({ foot, width: tag.plaqueWidth });
      tag.node.setPosition(foot);
      tag.arrange(this.map, isClear, point(middle).y - foot.y + BUBBLE_RISE);
    }
  }

  protected redraw(): void {
    this.tagged = GlobalThis.state.base.buildings.filter(({ kind }) => kind !== 'wall' && kind !== 'tower');
    while (this.tags.length < this.tagged.length) this.tags.push(spawn(this.tagPrefab, BuildingTag, this.node));
    for (const tag of this.tags.splice(this.tagged.length)) tag.node.destroy();
    this.tagged.forEach((building, index) => this.tags[index].show(building));
  }
}
