import { _decorator, Component, Node, Prefab } from 'cc';
import type { PropId } from '../../data/world/props';
import { TILE } from '../../data/world/tiling';
import type { Tile, WorldMap } from '../../rules/world';
import { spawn } from '../shell/spawn';
import { type Actor, facesLeft, figureOf, flatOf, footOf, shadowOf, type Standing } from './actors';
import { ActorTag } from './ActorTag';
import { type Light, NightView } from './NightView';
import { type PropStamp, propStamp, seenThrough } from './props';
import { centreOf, sees, type Sight } from './space';
import { SpriteLayer, type Stamp } from './SpriteLayer';

const { ccclass, property } = _decorator;

/** One frame of a map. */
export interface Moment {
  /** What the camera follows. At night it carries a light. */
  readonly focus: Tile;
  readonly actors: readonly Actor[];
  /** From 0, by day, to 1. */
  readonly darkness?: number;
}

/** Bubbles and lamplight show from a little way off the screen. */
const SIGHT_MARGIN = 2 * TILE;

/** The props and the actors in sight, sorted together. Shadows and tags have their own layers, to keep batches whole. */
@ccclass('CastView')
export class CastView extends Component {
  @property(SpriteLayer) private flats: SpriteLayer = null!;
  @property(NightView) private night: NightView = null!;
  @property(SpriteLayer) private standing: SpriteLayer = null!;
  @property(Node) private tagLayer: Node = null!;
  @property(Prefab) private tagPrefab: Prefab = null!;

  private readonly props = new Map<string, PropStamp>();
  private readonly tags: ActorTag[] = [];
  private turnedLeft = new Set<string>();

  show(map: WorldMap): void {
    this.props.clear();
    for (const prop of map.props) this.setProp(prop, prop.id);
  }

  setProp(tile: Tile, id: PropId | null): void {
    const key = `${tile.x} ${tile.y}`;
    if (id) this.props.set(key, propStamp(id, tile));
    else this.props.delete(key);
  }

  draw({ focus, actors, darkness = 0 }: Moment, sight: Sight, clockMs: number): void {
    const flats: Stamp[] = [];
    const standing: Standing[] = [];
    const lamps: Light[] = [];
    const focusFoot = centreOf(focus);
    const wide = { ...sight, halfWidth: sight.halfWidth + SIGHT_MARGIN, halfHeight: sight.halfHeight + SIGHT_MARGIN };

    this.props.forEach((stamp) => {
      const { prop, foot, frame } = stamp;
      if (prop.lightTiles && sees(wide, foot, TILE, TILE))
        lamps.push({ ...foot, tiles: prop.lightTiles, isCold: prop.isCold });
      if (
        !sees(
          sight,
          { x: foot.x, y: foot.y - TILE / 2 },
          frame.originalSize.width * 1.1,
          frame.originalSize.height * 1.1,
        )
      )
        return;
      if (prop.isFlat) flats.push(stamp);
      else standing.push(seenThrough(stamp, focusFoot));
    });

    const turnedLeft = new Set<string>();
    let tagCount = 0;
    for (const actor of actors) {
      const { id, frame, scale = 1, lightTiles } = actor;
      const foot = footOf(actor);
      if (facesLeft(actor) ?? this.turnedLeft.has(id)) turnedLeft.add(id);
      if (!frame || !sees(wide, foot, frame.rect.width * scale, frame.rect.height * scale)) continue;
      if (lightTiles) lamps.push({ ...foot, tiles: lightTiles });
      const figure = figureOf(actor, frame, turnedLeft.has(id), clockMs);
      if (actor.isFlat) flats.push(flatOf(actor, frame));
      else standing.push(figure);
      if (!actor.isFlat && !actor.footprint) flats.push(shadowOf(figure));
      if (actor.bar !== undefined || actor.bubble || actor.name) this.tagAt(tagCount++).show(actor, figure, clockMs);
    }
    this.turnedLeft = turnedLeft;

    this.tags.forEach((tag, at) => (tag.node.active = at < tagCount));
    this.flats.draw(flats);
    this.night.draw(darkness, focusFoot, lamps, clockMs);
    standing.sort((a, b) => b.foot.y - a.foot.y || a.foot.x - b.foot.x);
    this.standing.draw(standing.map((stamp) => this.night.lit(stamp)));
  }

  private tagAt(index: number): ActorTag {
    this.tags[index] ??= spawn(this.tagPrefab, ActorTag, this.tagLayer);
    return this.tags[index];
  }
}
