import { _decorator, Color } from 'cc';
import { BUILDINGS, type BuildingId } from '../../data/base/buildings';
import type { Refusal } from '../../rules';
import {
  areaOf,
  BASE_MAP,
  doorOf,
  hasDoor,
  isDefence,
  plotAround,
  plotRefusal,
  SIDES,
  suggestedPlot,
  type Building,
  type Placed,
  type Plot,
} from '../../rules/systems/base';
import { isOnMap, neighbour, tilesOf, type Direction, type Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { nextOf } from '../controls/nextOf';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import type { Actor } from '../world/actors';
import { markPicture } from '../world/sheets';
import { send } from './actions';
import { buildingIcon, buildingPicture, sign } from './basePictures';
import { buildingName } from './baseWords';
import { defenceMarks, defenceVerdict, type Verdict } from './defenceMarks';
import { OfferList } from './OfferList';

const { ccclass, property } = _decorator;

const FITS = new Color(84, 190, 110);
const DOES_NOT_FIT = new Color(226, 66, 50);
const BLUSH = new Color(255, 170, 160);

/** Places a new building or moves an old one: a green or red preview on the map, and the verdict under it. */
@ccclass('PlacingBar')
export class PlacingBar extends StateView {
  @property({ type: OfferList, tooltip: 'Says what is being placed, and why it cannot go there' })
  private card: OfferList = null!;
  @property(TextButton) private cancelButton: TextButton = null!;
  @property(TextButton) private turnButton: TextButton = null!;
  @property(TextButton) private putButton: TextButton = null!;

  /** The building being moved, which the map leaves out meanwhile. */
  moved?: Building;
  preview: Actor[] = [];

  protected readonly triggers: Triggers = ['ItemsChanged'];
  private placed: Placed = { kind: 'shelter', plot: { x: 0, y: 0, door: 's' } };

  get focus(): Tile {
    const { x, y, width, height } = areaOf(this.placed);
    return { x: x + (width - 1) / 2, y: y + height };
  }

  startBuilding(kind: BuildingId): void {
    this.moved = undefined;
    this.placed = { kind, plot: suggestedPlot(GlobalThis.state.base, kind) };
    this.node.active = true;
  }

  startMoving(building: Building): void {
    this.moved = building;
    this.placed = building;
    this.node.active = true;
  }

  aimAt(tile: Tile): void {
    this.shift({ ...plotAround(this.placed.kind, tile), door: this.placed.plot.door });
  }

  nudge(direction: Direction): void {
    const { plot } = this.placed;
    const tile = neighbour(plot, direction);
    if (isOnMap(BASE_MAP, tile)) this.shift({ ...tile, door: plot.door });
  }

  protected onLoad(): void {
    this.cancelButton.onPress(() => (this.node.active = false));
    this.putButton.onPress(() => this.put());
    this.turnButton.onPress(() => {
      const { plot } = this.placed;
      this.shift({ ...plot, door: nextOf(SIDES, plot.door) });
    });
  }

  protected redraw(): void {
    const { kind } = this.placed;
    const refusal = plotRefusal(GlobalThis.state.base, this.placed, this.moved?.uid);
    this.card.show([
      {
        id: 'Verdict',
        picture: buildingIcon(kind),
        name: buildingName(kind),
        ...this.verdictOn(refusal),
        cost: this.moved ? [] : BUILDINGS[kind].costs[0],
      },
    ]);
    this.cancelButton.show(words('base.button.cancel'));
    this.turnButton.show(words('base.button.turn'));
    this.putButton.show(words('base.button.put'), refusal ? 'disabled' : 'red');
    this.preview = this.previewOf(refusal);
  }

  private get others(): Placed[] {
    return GlobalThis.state.base.buildings.filter(({ uid }) => uid !== this.moved?.uid);
  }

  private verdictOn(refusal: Refusal | undefined): Verdict {
    if (refusal) return { status: words(`refusal.${refusal.reason}`), statusHue: 'red' };
    if (isDefence(this.placed)) return defenceVerdict(this.placed, this.others);
    return { status: words('base.placing.fits'), statusHue: 'jade' };
  }

  private previewOf(refusal: Refusal | undefined): Actor[] {
    const { placed } = this;
    const footprint = areaOf(placed);
    const flat = (id: string, frame: Actor['frame'], at: Tile): Actor => ({ id, frame, at, isFlat: true });
    const tint = refusal ? DOES_NOT_FIT : FITS;
    const cells = tilesOf(footprint).map((at) => ({ ...flat('Cell', markPicture('cell'), at), tint, opacity: 210 }));
    const door = hasDoor(placed) ? [{ ...flat('Door', sign('door'), doorOf(placed)), tint }] : [];
    const frame = buildingPicture(placed, this.moved?.level ?? 1);
    const ghost: Actor = {
      id: 'Ghost',
      frame,
      at: placed.plot,
      footprint,
      opacity: 205,
      tint: refusal && BLUSH,
      lightTiles: 3,
    };
    return [...defenceMarks(placed, this.others, !refusal), ...cells, ...door, ghost];
  }

  private shift(plot: Plot): void {
    this.placed = { kind: this.placed.kind, plot };
    this.redraw();
  }

  private put(): void {
    const { kind, plot } = this.placed;
    const building = this.moved?.uid;
    const isPut = send(
      building === undefined ? { type: 'PlaceBuilding', kind, plot } : { type: 'MoveBuilding', building, plot },
    );
    this.node.active = !isPut;
  }
}
