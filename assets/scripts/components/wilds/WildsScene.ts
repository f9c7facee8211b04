import { _decorator, Component, game, Game, UIOpacity } from 'cc';
import { NODES } from '../../data/wilds/nodes';
import type { PropId } from '../../data/world/props';
import { wantedForGoal } from '../../rules/systems/base';
import {
  darkness,
  findAt,
  foeOf,
  isFighting,
  isLandBoss,
  isSpent,
  promptOf,
  surveyOf,
  unlessReachable,
  type Find,
  type Prompt,
  type Trip,
} from '../../rules/systems/wilds';
import { positionAt, propAt, type Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { PopupLayer } from '../popups/PopupLayer';
import { requests } from '../shell/requests';
import { travelTo } from '../shell/scenes';
import { toast } from '../toasts/toast';
import { giveWay } from '../world/giveWay';
import { MapView } from '../world/MapView';
import { Stick } from '../world/Stick';
import { ActionPad } from './ActionPad';
import { castOf } from './cast';
import { LandEffects } from './LandEffects';
import { LandHud } from './LandHud';
import { marksOf } from './marks';

const { ccclass, property } = _decorator;

/** The buttons and meters need not keep up with the frames. */
const HUD_MS = 100;
/** A figure stands taller than its tile, and is tapped by its body. */
const BODY_TILES = 0.4;
const TAP_TILES = 0.95;
const LEAN = { fromTiles: 1, mostTiles: 2.5, tilesPerSecond: 3 };

function spentPropOf(find: Find): PropId | undefined {
  if (find.kind === 'haunt') return undefined;
  return find.kind === 'chest' ? 'chest_open' : NODES[find.item].spentProp;
}

/** Keeps the player in a land for as long as it is on screen, draws it, and turns taps into commands. */
@ccclass('WildsScene')
export class WildsScene extends Component {
  @property(MapView) private map: MapView = null!;
  @property(Stick) private stick: Stick = null!;
  @property(LandEffects) private effects: LandEffects = null!;
  @property(LandHud) private hud: LandHud = null!;
  @property({ type: UIOpacity, tooltip: 'Fades rather than hide a fighter' }) private targetPlate: UIOpacity = null!;
  @property(ActionPad) private pad: ActionPad = null!;
  @property({ type: PopupLayer, tooltip: 'The land stands still under a popup' })
  private popups: PopupLayer = null!;

  private shown: Trip | undefined;
  private prompt: Prompt | undefined;
  private hudAt = 0;
  private wasCovered = false;
  private leanTiles = 0;
  private readonly drawnSpent = new Set<Find>();

  protected onEnable(): void {
    this.map.onTap = (tile): void => this.tap(tile);
    this.stick.onTurn = (): void => this.steer();
    game.on(Game.EVENT_HIDE, this.pause, this);
    requests.on('Back', () => travelTo('Main'), this);
  }

  protected onDisable(): void {
    game.off(Game.EVENT_HIDE, this.pause, this);
    requests.off(this);
    GlobalThis.dispatch({ type: 'LeaveLand' });
  }

  protected update(deltaSeconds: number): void {
    GlobalThis.advanceTo(Date.now());
    const isCovered = this.popups.top !== undefined;
    const before = GlobalThis.state.wilds.trip;
    if (!before || (before.paused && !isCovered)) this.resume();
    this.wasCovered = isCovered;
    const { state } = GlobalThis;
    const { trip } = state.wilds;
    if (!trip) return;

    if (trip !== this.shown) this.arrive(trip);
    if (state.now >= this.hudAt) this.refresh(trip);
    // The game's clock runs on, and would fill the warnings of strikes that are being held.
    if (trip.paused) return;
    const scene = { state, trip, gestures: this.effects.gestures };
    const actors = castOf(scene).concat(marksOf(scene, this.prompt));
    this.map.draw({ focus: this.focusOn(trip, deltaSeconds), actors, darkness: darkness(state.now) });
    giveWay(this.targetPlate, this.map);
    this.effects.follow(this.map);
    if (isCovered) this.pause();
  }

  /** The camera leans towards a boss to the north, whose head would be under the bars at the top. */
  private focusOn(trip: Trip, deltaSeconds: number): Tile {
    const { x, y } = positionAt(trip.hero.walker, GlobalThis.state.now);
    const foe = foeOf(trip);
    const north = foe && isLandBoss(foe.kind) ? y - foe.walker.to.y : 0;
    const wanted = Math.min(Math.max(north - LEAN.fromTiles, 0), LEAN.mostTiles);
    const most = LEAN.tilesPerSecond * deltaSeconds;
    this.leanTiles += Math.min(Math.max(wanted - this.leanTiles, -most), most);
    return { x, y: y - this.leanTiles };
  }

  private steer(): void {
    GlobalThis.steer({ type: 'SteerInLand', direction: this.stick.direction ?? null });
  }

  private pause(): void {
    GlobalThis.dispatch({ type: 'PauseTrip' });
  }

  private resume(): void {
    const wasFighting = this.shown !== undefined && isFighting(this.shown);
    if (GlobalThis.steer({ type: 'ResumeTrip', atOnce: this.wasCovered })) return;
    if (this.stick.direction) this.steer();
    if (!wasFighting) return;
    if (GlobalThis.state.wilds.trip !== this.shown) toast('info', 'wilds.toast.fight_over');
    else if (!this.wasCovered) toast('info', 'wilds.toast.fight_kept');
  }

  private arrive(trip: Trip): void {
    this.shown = trip;
    this.hudAt = 0;
    this.drawnSpent.clear();
    this.map.show(surveyOf(trip.land).map);
  }

  private refresh(trip: Trip): void {
    const { state } = GlobalThis;
    this.hudAt = state.now + HUD_MS;
    this.prompt = promptOf(state, trip, wantedForGoal(state));
    this.hud.show(trip);
    this.pad.show(trip, this.prompt);
    const { map, finds } = surveyOf(trip.land);
    for (const find of finds) {
      const spent = isSpent(state, find);
      if (spent === this.drawnSpent.has(find)) continue;
      if (spent) this.drawnSpent.add(find);
      else this.drawnSpent.delete(find);
      const whole = propAt(map, find.at)?.id ?? null;
      this.map.setProp(find.at, (spent ? spentPropOf(find) : undefined) ?? whole);
    }
  }

  /** A beast, or else a resource by its foot or by a crown that is still there, or else the ground. */
  private tap(tile: Tile): void {
    const { state } = GlobalThis;
    const { trip } = state.wilds;
    if (!trip) return;
    const misses = trip.roamers.map(({ mood, walker }) => {
      const { x, y } = positionAt(walker, state.now);
      return mood === 'gone' ? Infinity : Math.hypot(tile.x - x, tile.y + BODY_TILES - y);
    });
    const least = Math.min(...misses);
    const isDodging = trip.hazards.length > 0;
    const below = findAt(trip.land, { x: tile.x, y: tile.y + 1 });
    const crown = below && !isDodging && !isSpent(state, below) ? below : undefined;
    const find = findAt(trip.land, tile) ?? crown;
    if (least < TAP_TILES) {
      GlobalThis.dispatch({ type: 'AttackBeast', index: misses.indexOf(least) });
      return;
    }
    if (find) GlobalThis.dispatch({ type: 'Gather', at: find.at });
    if (!find || unlessReachable(trip, find.at)) GlobalThis.steer({ type: 'WalkInLand', to: tile });
  }
}
