import { _decorator, Component, Label, Node } from 'cc';
import { SPOTS, type SpotId } from '../../data/story/maps';
import type { TextKey } from '../../data/text';
import {
  groundIn,
  gustOf,
  isShrine,
  moveTowards,
  nextStop,
  spotAt,
  spotBeside,
  stepOnto,
  stepTowards,
  tileOf,
  trackedQuest,
  worked,
  type Move,
  type Stop,
  type StoryState,
} from '../../rules/systems/story';
import {
  canReachBeside,
  directionTo,
  isWalking,
  nearestReachable,
  neighbour,
  slide,
  type Direction,
  type Tile,
} from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { words } from '../text/words';
import { MapView } from '../world/MapView';
import { Stick } from '../world/Stick';
import { spotWords } from './words';

const { ccclass, property } = _decorator;

function verbFor(id: SpotId): TextKey {
  const spot = SPOTS[id];
  if ('holds' in spot) return 'story.use.open';
  if ('way' in spot) return 'story.use.go';
  if ('works' in spot) return spot.works === 'bell' ? 'story.use.ring' : 'story.use.pray';
  if (isShrine(id)) return 'story.use.pray';
  return spot.who ? 'story.use.talk' : 'story.use.look';
}

/** The way by which the party has just come in is not the thing to press next, nor is an altar that would do nothing. */
function isBehind({ walker, maze }: StoryState, id: SpotId): boolean {
  const spot = SPOTS[id];
  if ('works' in spot) return spot.works !== 'bell' && worked(maze, spot).water === maze.water;
  return 'way' in spot && directionTo(tileOf(id), walker.to) === walker.facing;
}

/** Turns taps, the stick and the tracked goal into steps. It is enabled only while exploring. */
@ccclass('Explorer')
export class Explorer extends Component {
  @property(MapView) private map: MapView = null!;
  @property(Stick) private stick: Stick = null!;
  @property(TextButton) private useButton: TextButton = null!;
  @property({ type: Node, tooltip: 'Shown beside a person, a way, an altar or a bell' }) private spotPlate: Node =
    null!;
  @property(Label) private spotLabel: Label = null!;
  @property(TextButton) private leadButton: TextButton = null!;

  private heading?: Tile | Stop;
  private isLed = false;
  /** The stick must move again before it uses anything, or a teleport would bounce the party back. */
  private isStickSpent = false;

  protected onEnable(): void {
    this.map.onTap = (tile): void => this.headFor(tile);
    this.stick.onTurn = (): void => {
      this.halt();
      this.isStickSpent = false;
    };
    this.useButton.onPress(() => this.useNearest());
    this.leadButton.onPress(() => {
      const { isLed } = this;
      this.halt();
      this.isLed = !isLed;
    });
    this.showButtons();
  }

  protected onDisable(): void {
    this.map.onTap = undefined;
    this.halt();
  }

  protected update(): void {
    const { state } = GlobalThis;
    if (isWalking(state.story.walker, state.now)) GlobalThis.advanceTo(Date.now());
    if (!isWalking(state.story.walker, state.now)) this.moveOn();
    this.showButtons();
  }

  private showButtons(): void {
    const { state } = GlobalThis;
    const spot = spotBeside(state.story);
    this.useButton.node.active = spot !== undefined;
    this.spotLabel.string = spot ? spotWords(state.story, spot) : '';
    this.spotPlate.active = this.spotLabel.string !== '';
    if (spot) this.useButton.show(words(verbFor(spot)), isBehind(state.story, spot) ? 'paper' : 'red');
    this.leadButton.node.active = trackedQuest(state) !== undefined;
    this.leadButton.show(words(this.isLed ? 'story.stop' : 'story.go'), this.isLed ? 'paper' : 'jade');
  }

  private halt(): void {
    this.heading = undefined;
    this.isLed = false;
  }

  /** A figure's head is in the tile above its feet. */
  private headFor(tile: Tile): void {
    const { story } = GlobalThis.state;
    const below = spotAt(story, neighbour(tile, 's'));
    const spot = spotAt(story, tile) ?? (below && 'says' in SPOTS[below] ? below : undefined);
    this.halt();
    const [ground, from] = [groundIn(story), story.walker.to];
    this.heading = spot && canReachBeside(ground, from, tileOf(spot)) ? { spot } : nearestReachable(ground, from, tile);
  }

  private moveOn(): void {
    const { state } = GlobalThis;
    const gust = gustOf(state.story);
    if (gust) return this.drift(gust);
    if (this.stick.direction) return this.push(this.stick.direction);
    if (this.isLed && !this.heading) {
      const quest = trackedQuest(state);
      this.heading = quest && nextStop(state, quest);
      this.isLed = this.heading !== undefined;
    }
    const { heading } = this;
    if (!heading) return;
    const move = this.moveFor(heading);
    if (move?.type === 'StoryStep') return void GlobalThis.steer(move);

    this.heading = undefined;
    if (!move || ('spot' in heading && heading.isHunt)) return;
    GlobalThis.dispatch(move);
    this.isLed &&= 'way' in SPOTS[move.spot];
  }

  /** A tap only walks. "Lead on" also goes by way of altars and bells, and stops at each. */
  private moveFor(heading: Tile | Stop): Move | undefined {
    const { story } = GlobalThis.state;
    if ('spot' in heading && this.isLed) return moveTowards(story, heading.spot);
    const direction = 'spot' in heading ? stepTowards(story, heading.spot) : stepOnto(story, heading);
    if (direction) return { type: 'StoryStep', direction };
    return 'spot' in heading ? { type: 'UseSpot', spot: heading.spot } : undefined;
  }

  /** A tapped walk ends wherever the wind sets the party down. */
  private drift(direction: Direction): void {
    if (!this.isLed) this.heading = undefined;
    GlobalThis.steer({ type: 'StoryStep', direction });
  }

  /** Walking into stairs or a teleport takes them. */
  private push(wanted: Direction): void {
    const { story } = GlobalThis.state;
    const spot = spotAt(story, neighbour(story.walker.to, wanted));
    if (spot && 'way' in SPOTS[spot]) {
      if (!this.isStickSpent) GlobalThis.dispatch({ type: 'UseSpot', spot });
      this.isStickSpent = true;
      return;
    }
    const direction = slide(groundIn(story), story.walker.to, wanted);
    if (direction) GlobalThis.steer({ type: 'StoryStep', direction });
    this.isStickSpent &&= !direction;
  }

  useNearest(): void {
    const spot = spotBeside(GlobalThis.state.story);
    this.halt();
    if (spot) GlobalThis.dispatch({ type: 'UseSpot', spot });
  }
}
