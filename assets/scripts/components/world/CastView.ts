import { _decorator, Component, Node, Prefab } from 'cc';
import type { PropId } from '../../data/world/props';
import { TILE } from '../../data/world/tiling';
import { isSameTile, type Tile, type WorldMap } from '../../rules/world';
import { overlap, type Box } from '../effects/boxes';
import { spawn } from '../shell/spawn';
import { type Actor, facesLeft, figureOf, flatOf, footOf, shadowOf, type Standing } from './actors';
import { ActorTag } from './ActorTag';
import { elbowRoom, faceOf, isTagged, seenThrough, type Shown } from './crowd';
import { Glides } from './Glides';
import { type Light, NightView } from './NightView';
import { type PropStamp, propStamp } from './props';
import { centreOf, sees, type Sight } from './space';
import { SpriteLayer, type Stamp } from './SpriteLayer';
import { placeTag } from './tagPlaces';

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
  @property({ type: SpriteLayer, tooltip: 'Shadows, and whatever lies on the ground' }) private flats: SpriteLayer =
    null!;
  @property(NightView) private night: NightView = null!;
  @property({ type: SpriteLayer, tooltip: 'Props and figures, sorted by their feet' }) private standing: SpriteLayer =
    null!;
  @property(Node) private tagLayer: Node = null!;
  @property({ type: Prefab, tooltip: 'The bar, the bubble and the name of one actor' }) private tagPrefab: Prefab =
    null!;

  private readonly props = new Map<string, PropStamp>();
  private readonly tags: ActorTag[] = [];
  private readonly glides = new Glides();
  private turnedLeft = new Set<string>();
  /** The faces and tags that matter. */
  private taken: Box[] = [];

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
    const props: Standing[] = [];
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
      else props.push(stamp);
    });

    const isInSight = (actor: Actor): boolean => {
      const { frame, scale = 1 } = actor;
      return frame !== null && sees(wide, footOf(actor), frame.rect.width * scale, frame.rect.height * scale);
    };
    this.glides.tick(clockMs);
    const shown = this.pose(actors.filter(isInSight), focus, clockMs);
    for (const { actor, figure } of shown) {
      if (actor.lightTiles) lamps.push({ ...figure.foot, tiles: actor.lightTiles });
      if (actor.isFlat) flats.push(flatOf(actor, figure.frame));
      else if (!actor.footprint) flats.push(shadowOf(figure));
    }
    const faces = shown.flatMap((each) => faceOf(each) ?? []);
    const standing = props.map((stamp) => seenThrough(stamp, faces));
    for (const { actor, figure } of shown) {
      if (!actor.isFlat) standing.push(actor.isPlayer === true || actor.partOf ? figure : seenThrough(figure, faces));
    }
    this.drawTags(shown, faces, clockMs);
    this.flats.draw(flats);
    this.night.draw(darkness, focusFoot, lamps, clockMs);
    standing.sort((a, b) => b.foot.y - a.foot.y || a.foot.x - b.foot.x);
    this.standing.draw(standing.map((stamp) => this.night.lit(stamp)));
  }

  isHiddenBy(banner: Box): boolean {
    return this.taken.some((box) => overlap(box, banner) > 0);
  }

  private pose(actors: readonly Actor[], focus: Tile, clockMs: number): Shown[] {
    const wereLeft = this.turnedLeft;
    const wanted = elbowRoom(actors);
    const steps = new Map(Array.from(wanted, ([id, x]) => [id, this.glides.towards(id, { x, y: 0 }).x]));
    const player =
      actors.find(({ isPlayer }) => isPlayer) ?? actors.find((each) => !each.isFlat && isSameTile(each.at, focus));
    this.turnedLeft = new Set();
    return actors.flatMap((given) => {
      const { id, at, frame, partOf = id } = given;
      const step = steps.get(partOf);
      const moved = step ? { ...given, at: { x: at.x + step, y: at.y } } : given;
      const actor = given === player ? { ...moved, isPlayer: true } : moved;
      if (facesLeft(actor) ?? wereLeft.has(id)) this.turnedLeft.add(id);
      return frame ? { actor, figure: figureOf(actor, frame, this.turnedLeft.has(id), clockMs) } : [];
    });
  }

  private drawTags(shown: readonly Shown[], faces: readonly Box[], clockMs: number): void {
    const tagged = shown.filter(({ actor }) => isTagged(actor));
    this.taken = faces.slice();
    tagged.forEach((each, index) => {
      const { id } = each.actor;
      const { head, name } = placeTag(each, this.taken);
      const places = { head: this.glides.towards(`${id} head`, head), name: this.glides.towards(`${id} name`, name) };
      this.tagAt(index).show(each, places, clockMs);
    });
    this.tags.forEach((tag, at) => (tag.node.active = at < tagged.length));
  }

  private tagAt(index: number): ActorTag {
    this.tags[index] ??= spawn(this.tagPrefab, ActorTag, this.tagLayer);
    return this.tags[index];
  }
}
