import { _decorator, type SpriteFrame } from 'cc';
import { CAST, type SpeakerId } from '../../data/story/cast';
import { PLACES, SPOTS, type SpotId } from '../../data/story/maps';
import type { PropId } from '../../data/world/props';
import { directionOf, hasHeard, presentSpots, tileOf, topicOf } from '../../rules/systems/story';
import {
  directionTo,
  isSameTile,
  isWalking,
  mapOf,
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
import { MapView } from '../world/MapView';
import { markPicture, propPicture } from '../world/sheets';
import { figureOf } from './looks';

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

/** Draws the place that the party is in, with its people and what they have to say. */
@ccclass('StoryMap')
export class StoryMap extends StateView {
  @property(MapView) private map: MapView = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];
  private people: { who: SpeakerId; actor: Actor }[] = [];
  private things: Actor[] = [];
  /** The leader's latest tiles, newest first, which the other two follow. */
  private trail: Tile[] = [];

  protected redraw(): void {
    const { story } = GlobalThis.state;
    // In the other modes it is covered. A battle keeps it, while its own scene loads.
    this.map.node.active = story.mode === 'explore' || story.mode === 'dialogue' || story.mode === 'battle';
    if (!this.map.node.active) return;
    this.map.show(mapOf(PLACES[story.place]));
    this.people = [];
    this.things = [];
    for (const id of presentSpots(story)) {
      const spot = SPOTS[id];
      const actor = { id, at: tileOf(id), bubble: story.mode === 'explore' ? bubbleOf(id) : null };
      this.map.setProp(actor.at, propOf(id));
      if ('who' in spot && spot.who) this.people.push({ who: spot.who, actor: { ...actor, ...figureOf(spot.who) } });
      // A bubble needs a figure to hang over, and the prop itself is drawn by the map.
      else if (spot.prop) this.things.push({ ...actor, frame: propPicture(spot.prop), opacity: 0 });
    }
  }

  protected lateUpdate(): void {
    if (!this.map.node.active) return;
    const { story, now } = GlobalThis.state;
    const party = this.partyActors(story.walker, now);
    const people = this.people.map(({ who, actor }) => this.noticing(who, actor, story.walker.to));
    this.map.draw({
      focus: party[0].at,
      actors: party.concat(people, this.things),
      darkness: PLACES[story.place].darkness,
    });
  }

  /** People turn to the party. Enemies' figures are painted facing left. */
  private noticing(who: SpeakerId, actor: Actor, leader: Tile): Actor {
    const isFlipped = leader.x < actor.at.x !== 'enemy' in CAST[who];
    const steps = stepsBetween(leader, actor.at);
    // A name hangs below the feet, where it would cover someone standing next to them.
    const isNamed = steps > 1 && steps <= NAMED_WITHIN_STEPS && GlobalThis.state.story.mode === 'explore';
    return { ...actor, facing: isFlipped ? 'w' : 'e', name: isNamed ? words(`speaker.${who}`) : undefined };
  }

  private partyActors(walker: Walker, now: number): Actor[] {
    if (this.trail.length === 0 || !isSameTile(this.trail[0], walker.to)) {
      const hasWalked = this.trail.length > 0 && isSameTile(this.trail[0], walker.from);
      this.trail = [walker.to].concat(hasWalked ? this.trail.slice(0, PARTY.length) : []);
    }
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
