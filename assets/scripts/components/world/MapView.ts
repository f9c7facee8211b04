import { _decorator, Component, type EventTouch, Node, tween, Tween, UITransform, Vec3 } from 'cc';
import { MOODS, type FloorId } from '../../data/world/moods';
import type { PropId } from '../../data/world/props';
import { isOnMap, type Tile, type WorldMap } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { taps } from '../controls/taps';
import { CastView, type Moment } from './CastView';
import { floorOf } from './cells';
import { GroundView } from './GroundView';
import { motesIn } from './motes';
import { centreOf, sightOf, tileAt } from './space';
import { SpriteLayer } from './SpriteLayer';

const { ccclass, property } = _decorator;

/** A finger that has moved further than this was not tapping. */
const TAP_SLACK = 40;

/** A map on the screen. A scene calls `show` once and `draw` in every frame, and is told of taps. */
@ccclass('MapView')
export class MapView extends Component {
  @property(UITransform) private viewport: UITransform = null!;
  @property({ type: UITransform, tooltip: 'Moved and scaled, in place of a camera' }) private world: UITransform =
    null!;
  @property(GroundView) private ground: GroundView = null!;
  @property(CastView) private cast: CastView = null!;
  @property({ type: SpriteLayer, tooltip: 'Petals, snow and the like' }) private air: SpriteLayer = null!;
  @property({ type: Node, tooltip: 'Shows where a tap landed' }) private marker: Node = null!;
  @property({ tooltip: 'Below 1, more of the map is seen' }) zoom = 1;

  onTap?: (tile: Tile) => void;

  private map?: WorldMap;
  private floor: FloorId = 'grass';

  /** Where the map's top left corner is on the screen, in world space. */
  get origin(): Readonly<Vec3> {
    return this.world.node.worldPosition;
  }

  protected onEnable(): void {
    this.node.on(Node.EventType.TOUCH_START, this.touched, this);
    this.node.on(Node.EventType.TOUCH_END, this.tapped, this);
  }

  protected onDisable(): void {
    this.node.targetOff(this);
  }

  show(map: WorldMap): void {
    this.map = map;
    this.floor = floorOf(map);
    this.ground.show(this.floor);
    this.cast.show(map);
    this.marker.active = false;
  }

  /** Changes the picture of the prop whose top left is this tile, until the next `show`. */
  setProp(tile: Tile, id: PropId | null): void {
    this.cast.setProp(tile, id);
  }

  draw(moment: Moment): void {
    const { map, zoom } = this;
    if (!map) return;
    const sight = sightOf(map, moment.focus, this.viewport.width / zoom, this.viewport.height / zoom);
    const { node } = this.world;
    const [x, y] = [-sight.x * zoom, -sight.y * zoom];
    // Moving this node makes the engine place every sprite again.
    if (node.position.x !== x || node.position.y !== y) node.setPosition(x, y);
    if (node.scale.x !== zoom) node.setScale(zoom, zoom);
    this.ground.draw(map, sight);
    const { reducedMotion } = GlobalThis.settings;
    this.cast.draw(moment, sight, reducedMotion ? 0 : Date.now());
    this.air.draw(reducedMotion ? [] : motesIn(sight, MOODS[this.floor].motes, Date.now()));
  }

  /** Where a tile's centre is on the screen, in world space: for floating numbers and the like. */
  pointOf(tile: Tile): Vec3 {
    const { x, y } = centreOf(tile);
    return this.world.convertToWorldSpaceAR(new Vec3(x, y));
  }

  /** Whether a banner would hide a face or a tag that matters, as they were last drawn. */
  isHiddenBy(banner: UITransform): boolean {
    const { x, y } = this.world.convertToNodeSpaceAR(banner.node.worldPosition);
    return this.cast.isHiddenBy({ x, y, width: banner.width / this.zoom, height: banner.height / this.zoom });
  }

  private touched(touch: EventTouch): void {
    taps.begin({ target: this, place: touch.getUILocation(), rapid: true });
  }

  private tapped(touch: EventTouch): void {
    if (!taps.end(this)) return;
    const [start, end] = [touch.getUIStartLocation(), touch.getUILocation()];
    const tile = tileAt(this.world.convertToNodeSpaceAR(new Vec3(end.x, end.y)));
    if (!this.map || !isOnMap(this.map, tile) || Math.hypot(end.x - start.x, end.y - start.y) > TAP_SLACK) return;
    this.mark(tile);
    this.onTap?.(tile);
  }

  private mark(tile: Tile): void {
    const { x, y } = centreOf(tile);
    Tween.stopAllByTarget(this.marker);
    this.marker.active = true;
    this.marker.setPosition(x, y);
    this.marker.setScale(1.4, 1.4);
    tween(this.marker)
      .to(0.16, { scale: new Vec3(1, 1, 1) }, { easing: 'quadOut' })
      .delay(0.5)
      .to(0.16, { scale: new Vec3(0, 0, 1) }, { easing: 'quadIn' })
      .start();
  }
}
