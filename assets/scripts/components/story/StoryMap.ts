import { _decorator, UIOpacity, type SpriteFrame } from 'cc';
import type { SpeakerId } from '../../data/story/cast';
import { PLACES, SPOTS, type SpotId } from '../../data/story/maps';
import { FAR_PROPS, type PropId } from '../../data/world/props';
import {
  directionOf,
  hasHeard,
  mapIn,
  presentSpots,
  tileOf,
  topicOf,
  type StoryState,
} from '../../rules/systems/story';
import {
  directionTo,
  isSameTile,
  isWalking,
  positionAt,
  stepsBetween,
  type Tile,
  type Walker,
} from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import type { Actor } from '../world/actors';
import { giveWay } from '../world/giveWay';
import { MapView } from '../world/MapView';
import { FAR_PROPS_SHEET, markPicture, propPicture } from '../world/sheets';
import { figureOf, isPaintedFacingLeft } from './looks';
import { doubleActor, windActors } from './mazeActors';

const { ccclass, property } = _decorator;

/** In the order in which they walk. */
const PARTY: readonly SpeakerId[] = ['wukong', 'bajie', 'sha'];
const NAMED_WITHIN_STEPS = 4;

function propOf(id: SpotId): PropId | null {
  if (!('holds' in SPOTS[id])) return SPOTS[id].prop ?? null;
  return GlobalThis.state.story.opened.includes(id) ? 'chest_open' : 'chest';
}

function bubbleOf(id: SpotId): SpriteFrame | null {
  const { state } = GlobalThis;
  const topic = topicOf(state, id);
  if (!topic) return null;
  if (topic.kind !== 'chat') return markPicture(topic.kind === 'offer' ? 'quest' : 'quest_done');
  const { fight, leadsTo, choices = [] } = directionOf(topic.talk);
  if (fight) return markPicture('alert');
  if (leadsTo === 'shop') return pictures.item('herb_poultice');
  if (choices.some((choice) => directionOf(choice).rests)) return markPicture('sleep');
  return hasHeard(state.story, topic.talk) || SPOTS[id].prop === 'shrine' ? null : markPicture('talk');
}

function usesFarProps(story: StoryState): boolean {
  const props = mapIn(story.place)
    .props.map(({ id }): PropId | null => id)
    .concat(presentSpots(story).map(propOf));
  return PLACES[story.place].maze !== undefined || props.some((id) => id !== null && id in FAR_PROPS);
}

/** A floor with a double is watched from its middle, so that both halves are in sight. */
function focusOf({ place }: StoryState, leader: Tile): Tile {
  return PLACES[place].maze === 'mirror' ? { x: (mapIn(place).width - 1) / 2, y: leader.y } : leader;
}

/** Draws the place that the party is in, with its people and what they have to say. */
@ccclass('StoryMap')
export class StoryMap extends StateView {
  @property(MapView) private map: MapView = null!;
  @property({ type: [UIOpacity], tooltip: 'Each fades while it would hide someone' }) private banners: UIOpacity[] = [];

  protected readonly triggers: Triggers = ['StoryChanged'];
  private people: { who: SpeakerId; actor: Actor }[] = [];
  private things: Actor[] = [];
  /** The leader's latest tiles, newest first, which the other two follow. */
  private trail: Tile[] = [];
  /** Where the double stood before the leader's latest step, and after it. */
  private doubleStep?: { from: Tile; to: Tile };
  private needsFarProps = false;

  protected redraw(): void {
    const { story } = GlobalThis.state;
    // In the other modes it is covered. A battle keeps it, while its own scene loads.
    const isInView = story.mode === 'explore' || story.mode === 'dialogue' || story.mode === 'battle';
    this.needsFarProps = usesFarProps(story);
    this.map.node.active = this.hasItsSheet() && isInView;
    if (!this.map.node.active) return;
    this.map.show(mapIn(story.place, story.maze.water));
    this.people = [];
    this.things = windActors(story);
    for (const id of presentSpots(story)) {
      const spot = SPOTS[id];
      const actor = { id, at: tileOf(id), bubble: story.mode === 'explore' ? bubbleOf(id) : null };
      this.map.setProp(actor.at, propOf(id));
      if ('who' in spot && spot.who) this.people.push({ who: spot.who, actor: { ...actor, frame: null } });
      // A bubble needs a figure to hang over, and the prop itself is drawn by the map.
      else if (spot.prop && actor.bubble) this.things.push({ ...actor, frame: propPicture(spot.prop), opacity: 0 });
    }
  }

  protected lateUpdate(): void {
    if (!this.map.node.active || !this.hasItsSheet()) return;
    const { story, now } = GlobalThis.state;
    this.follow(story);
    const party = this.partyActors(story.walker, now);
    const double = this.doubleStep ? [doubleActor(story, this.doubleStep.from, this.doubleStep.to, now)] : [];
    const people = this.people.map(({ who, actor }) => this.noticing(who, actor, story.walker.to));
    this.map.draw({
      focus: focusOf(story, party[0].at),
      actors: party.concat(double, people, this.things),
      darkness: PLACES[story.place].darkness,
    });
    for (const banner of this.banners) giveWay(banner, this.map);
  }

  /** Asking for it keeps it loaded. */
  private hasItsSheet(): boolean {
    return !this.needsFarProps || pictures.sheet(FAR_PROPS_SHEET) !== null;
  }

  /** People turn to the party. */
  private noticing(who: SpeakerId, actor: Actor, leader: Tile): Actor {
    const isFlipped = leader.x < actor.at.x !== isPaintedFacingLeft(who);
    const steps = stepsBetween(leader, actor.at);
    // A name hangs below the feet, where it would cover someone standing next to them.
    const isNamed = steps > 1 && steps <= NAMED_WITHIN_STEPS && GlobalThis.state.story.mode === 'explore';
    return {
      ...actor,
      ...figureOf(who),
      facing: isFlipped ? 'w' : 'e',
      name: isNamed ? words(`speaker.${who}`) : undefined,
    };
  }

  private follow({ walker, maze: { double } }: StoryState): void {
    if (this.trail.length > 0 && isSameTile(this.trail[0], walker.to)) return;
    const hasWalked = this.trail.length > 0 && isSameTile(this.trail[0], walker.from);
    const doubleFrom = hasWalked ? this.doubleStep?.to : undefined;
    this.trail = [walker.to].concat(hasWalked ? this.trail.slice(0, PARTY.length) : []);
    this.doubleStep = double ? { from: doubleFrom ?? double, to: double } : undefined;
  }

  private partyActors(walker: Walker, now: number): Actor[] {
    return this.trail.slice(0, PARTY.length).map((to, rank) => {
      const from = this.trail[rank + 1] ?? to;
      return {
        id: PARTY[rank],
        ...figureOf(PARTY[rank]),
        at: positionAt({ ...walker, from, to }, now),
        facing: rank === 0 ? walker.facing : directionTo(from, to),
        isWalking: isWalking(walker, now),
      };
    });
  }
}
