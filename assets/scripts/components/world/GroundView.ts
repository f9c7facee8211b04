import { _decorator, Component, Sprite, UITransform } from 'cc';
import { MOODS, type FloorId, type Mood } from '../../data/world/moods';
import type { TerrainId } from '../../data/world/terrain';
import { FULL_SHAPE, TILE, WASH_VARIANTS } from '../../data/world/tiling';
import { tilesOf, type Area, type Tile, type WorldMap } from '../../rules/world';
import { hexColour } from '../shell/colours';
import { loosePieces, type Piece, terrainPieces } from './cells';
import { jitter, scatter } from './scatter';
import { groundPicture, markPicture } from './sheets';
import type { Sight } from './space';
import { SpriteLayer, type Stamp } from './SpriteLayer';

const { ccclass, property } = _decorator;

type Cell = Record<'washes' | 'terrain' | 'loose', Stamp[]>;

const WASH_PERCENT = 11;
const WASH_REACH_CELLS = 2;
const LOOSE_REACH_CELLS = 1;
const EARTHEN: readonly TerrainId[] = ['road', 'ledge', 'sand', 'flagstone'];

/** The terrain in sight. It is drawn again only when another row or column of cells comes into view. */
@ccclass('GroundView')
export class GroundView extends Component {
  @property(Sprite) private floorSprite: Sprite = null!;
  @property(UITransform) private floorBox: UITransform = null!;
  @property({ type: SpriteLayer, tooltip: 'Broad patches of colour on the floor' }) private washes: SpriteLayer = null!;
  @property({ type: SpriteLayer, tooltip: 'The tiles of terrain' }) private pieces: SpriteLayer = null!;
  @property({ type: SpriteLayer, tooltip: 'What stands beyond the north edge' }) private skyline: SpriteLayer = null!;

  private floor: FloorId = 'grass';
  private drawnCells = '';
  private readonly cells = new Map<string, Cell>();

  show(floor: FloorId): void {
    this.floor = floor;
    this.floorSprite.spriteFrame = groundPicture(`${floor}_${FULL_SHAPE}_0`);
    this.drawnCells = '';
    this.cells.clear();
  }

  draw(map: WorldMap, sight: Sight): void {
    const x = Math.round((sight.x - sight.halfWidth) / TILE);
    const y = Math.round((-sight.y - sight.halfHeight) / TILE);
    const [width, height] = [sight.halfWidth, sight.halfHeight].map((half) => Math.ceil((2 * half) / TILE) + 1);
    const key = `${x} ${y} ${width} ${height}`;
    if (key === this.drawnCells) return;
    this.drawnCells = key;

    const gather = (part: keyof Cell, reach: number): Stamp[] =>
      tilesOf({ x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach }).flatMap(
        (cell) => this.cellAt(map, cell)[part],
      );
    this.floorBox.setContentSize(width * TILE, height * TILE);
    this.floorBox.node.setPosition((x - 0.5) * TILE, -(y - 0.5) * TILE);
    this.washes.draw(gather('washes', WASH_REACH_CELLS));
    this.pieces.draw([...gather('terrain', 0), ...gather('loose', LOOSE_REACH_CELLS)]);
    this.skyline.draw(skylineOver({ x, y, width, height }, MOODS[this.floor]));
  }

  private cellAt(map: WorldMap, tile: Tile): Cell {
    const key = `${tile.x} ${tile.y}`;
    const mood = MOODS[this.floor];
    const cell = this.cells.get(key) ?? {
      washes: scatter(tile, 'wash', 100) < WASH_PERCENT ? [washAt(tile, mood)] : [],
      terrain: terrainPieces(map, this.floor, tile).map((piece) => stampOf(piece, tile, mood)),
      loose: loosePieces(map, tile).map((piece) => stampOf(piece, tile, mood)),
    };
    this.cells.set(key, cell);
    return cell;
  }
}

function stampOf({ name, terrain, isFlipped, shift }: Piece, cell: Tile, { earth }: Mood): Stamp {
  const tint = earth && EARTHEN.indexOf(terrain) >= 0 ? hexColour(earth) : undefined;
  return {
    frame: groundPicture(name),
    x: cell.x * TILE + (shift?.x ?? 0),
    y: -cell.y * TILE - (shift?.y ?? 0),
    isFlipped,
    tint,
  };
}

function washAt(cell: Tile, { washes }: Mood): Stamp {
  return {
    frame: markPicture(`wash_${scatter(cell, 'blot', WASH_VARIANTS)}`),
    x: cell.x * TILE,
    y: -cell.y * TILE,
    scale: 1 + jitter(cell, 'size', 25) / 100,
    isFlipped: scatter(cell, 'flip', 2) === 0,
    tint: hexColour(washes[scatter(cell, 'colour', washes.length)]),
  };
}

function skylineOver(cells: Required<Area>, { skyline }: Mood): Stamp[] {
  if (!skyline || cells.y > 1) return [];
  const frame = markPicture('skyline');
  const { width, height } = frame.originalSize;
  const first = Math.floor(((cells.x - 0.5) * TILE) / width);
  return Array.from({ length: Math.ceil((cells.width * TILE) / width) + 1 }, (_, at) => ({
    frame,
    x: (first + at + 0.5) * width,
    y: height / 2 - TILE / 3,
    isFlipped: (first + at) % 2 !== 0,
    tint: hexColour(skyline),
  }));
}
