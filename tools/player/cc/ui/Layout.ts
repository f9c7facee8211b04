import { ccclass } from '../core/classes';
import { runtime } from '../core/runtime';
import { watched } from '../core/watched';
import { CHILDREN_CHANGED, NodeEvent } from '../scene/NodeEvent';
import { BoxComponent, UITransform } from './UITransform';

const Type = { NONE: 0, HORIZONTAL: 1, VERTICAL: 2, GRID: 3 } as const;
const ResizeMode = { NONE: 0, CONTAINER: 1 } as const;
const Constraint = { NONE: 0, FIXED_ROW: 1, FIXED_COL: 2 } as const;
const RIGHT_TO_LEFT = 1;
const TOP_TO_BOTTOM = 1;
const CAUSES = [CHILDREN_CHANGED, NodeEvent.SIZE_CHANGED, NodeEvent.ANCHOR_CHANGED];

@ccclass('cc.Layout')
export class Layout extends BoxComponent {
  static readonly Type = Type;
  static readonly ResizeMode = ResizeMode;

  @watched('_layoutType') type: number = Type.NONE;
  @watched() resizeMode: number = ResizeMode.NONE;
  @watched() paddingLeft = 0;
  @watched() paddingRight = 0;
  @watched() paddingTop = 0;
  @watched() paddingBottom = 0;
  @watched() spacingX = 0;
  @watched() spacingY = 0;
  @watched() horizontalDirection = 0;
  @watched() verticalDirection = TOP_TO_BOTTOM;
  @watched() constraint: number = Constraint.NONE;
  @watched() constraintNum = 2;
  /** Whether a row or a column also centres its children across its length. */
  @watched() isAlign = false;
  private stale = true;

  onEnable(): void {
    runtime().layouts.add(this);
    for (const type of CAUSES) this.node.on(type, this._changed, this);
    if (this._box.width === 0 && this._box.height === 0) this._box.setContentSize(300, 200);
    this._changed();
  }

  onDisable(): void {
    runtime().layouts.delete(this);
    this.node.targetOff(this);
  }

  updateLayout(force = false): void {
    if (!this.stale && !force) return;
    const cells = this.node.children.flatMap(
      (child) => (child.activeInHierarchy && child.getComponent(UITransform)) || [],
    );
    if (this.type === Type.HORIZONTAL) this.layRow(cells);
    else if (this.type === Type.VERTICAL) this.layColumn(cells);
    else if (this.type === Type.GRID) this.layGrid(cells);
    this.stale = false;
  }

  _changed(): void {
    this.stale = true;
  }

  private layRow(cells: UITransform[]): void {
    const length = span(
      cells.map(({ width }) => width),
      this.spacingX,
    );
    const box = this._box;
    const width = this.fit(box.width, length + this.paddingLeft + this.paddingRight);
    const reversed = this.horizontalDirection === RIGHT_TO_LEFT;
    let left = -box.anchorX * width + (reversed ? width - this.paddingRight - length : this.paddingLeft);
    for (const cell of reversed ? cells.reverse() : cells) {
      cell.node.setPosition(left - cell._left, this.isAlign ? 0 : cell.node.position.y);
      left += cell.width + this.spacingX;
    }
    box.width = width;
  }

  private layColumn(cells: UITransform[]): void {
    const length = span(
      cells.map(({ height }) => height),
      this.spacingY,
    );
    const box = this._box;
    const height = this.fit(box.height, length + this.paddingTop + this.paddingBottom);
    const reversed = this.verticalDirection === TOP_TO_BOTTOM;
    let bottom = -box.anchorY * height + (reversed ? height - this.paddingTop - length : this.paddingBottom);
    for (const cell of reversed ? cells.reverse() : cells) {
      cell.node.setPosition(this.isAlign ? 0 : cell.node.position.x, bottom - cell._bottom);
      bottom += cell.height + this.spacingY;
    }
    box.height = height;
  }

  private layGrid(cells: UITransform[]): void {
    if (this.horizontalDirection === RIGHT_TO_LEFT || this.verticalDirection !== TOP_TO_BOTTOM) {
      throw new Error(`${this.node.name}: the built-in player fills a grid only from its top left.`);
    }
    const rows = this.breakIntoRows(cells);
    const heights = rows.map((row) => Math.max(0, ...row.map(({ height }) => height)));
    const box = this._box;
    const height = this.fit(box.height, span(heights, this.spacingY) + this.paddingTop + this.paddingBottom);
    let top = (1 - box.anchorY) * height - this.paddingTop;
    rows.forEach((row, index) => {
      let left = box._left + this.paddingLeft;
      for (const cell of row) {
        cell.node.setPosition(left - cell._left, top - cell._top);
        left += cell.width + this.spacingX;
      }
      top -= heights[index] + this.spacingY;
    });
    box.height = height;
  }

  private breakIntoRows(cells: UITransform[]): UITransform[][] {
    const room = this._box.width - this.paddingLeft - this.paddingRight;
    const columns =
      this.constraint === Constraint.FIXED_ROW ? Math.ceil(cells.length / this.constraintNum) : this.constraintNum;
    const overflows = (row: UITransform[]): boolean =>
      this.constraint === Constraint.NONE
        ? span(
            row.map(({ width }) => width),
            this.spacingX,
          ) > room
        : row.length > columns;
    const rows: UITransform[][] = [[]];
    for (const cell of cells) {
      const row = rows[rows.length - 1];
      if (row.length > 0 && overflows([...row, cell])) rows.push([cell]);
      else row.push(cell);
    }
    return rows;
  }

  private fit(present: number, needed: number): number {
    return this.resizeMode === ResizeMode.CONTAINER ? needed : present;
  }
}

/** Of no sizes at all this is minus one spacing, as in the engine. */
function span(sizes: number[], spacing: number): number {
  return sizes.reduce((sum, size) => sum + size + spacing, -spacing);
}
