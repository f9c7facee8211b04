export class Vec2 {
  constructor(
    public x = 0,
    public y = 0,
  ) {}

  set(x: number | Readonly<Vec2> = 0, y = 0): this {
    if (typeof x === 'object') return this.set(x.x, x.y);
    this.x = x;
    this.y = y;
    return this;
  }

  clone(): Vec2 {
    return new Vec2(this.x, this.y);
  }
}

export class Vec3 {
  static readonly ZERO = Object.freeze(new Vec3());
  static readonly ONE = Object.freeze(new Vec3(1, 1, 1));

  x = 0;
  y = 0;
  z = 0;

  constructor(x?: number | Readonly<Vec3>, y?: number, z?: number) {
    this.set(x, y, z);
  }

  set(x: number | Readonly<Vec3> = 0, y = 0, z = 0): this {
    if (typeof x === 'object') return this.set(x.x, x.y, x.z);
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  clone(): Vec3 {
    return new Vec3(this);
  }
}

export class Size {
  constructor(
    public width = 0,
    public height = 0,
  ) {}

  clone(): Size {
    return new Size(this.width, this.height);
  }
}

export class Rect {
  constructor(
    public x = 0,
    public y = 0,
    public width = 0,
    public height = 0,
  ) {}

  get center(): Vec2 {
    return new Vec2(this.x + this.width / 2, this.y + this.height / 2);
  }

  /** Edges that touch count. */
  intersects({ x, y, width, height }: Rect): boolean {
    return x <= this.x + this.width && this.x <= x + width && y <= this.y + this.height && this.y <= y + height;
  }
}

export class Color {
  static readonly TRANSPARENT = Object.freeze(new Color(0, 0, 0, 0));
  static readonly WHITE = Object.freeze(new Color(255, 255, 255));

  static fromHEX(out: Color, hex: string): Color {
    return out.fromHEX(hex);
  }

  r = 0;
  g = 0;
  b = 0;
  a = 255;

  constructor(r?: number | string | Readonly<Color>, g?: number, b?: number, a?: number) {
    if (typeof r === 'string') this.fromHEX(r);
    else this.set(r, g, b, a);
  }

  set(r: number | Readonly<Color> = 0, g = 0, b = 0, a = 255): this {
    if (typeof r === 'object') return this.set(r.r, r.g, r.b, r.a);
    this.r = toByte(r);
    this.g = toByte(g);
    this.b = toByte(b);
    this.a = toByte(a);
    return this;
  }

  fromHEX(hex: string): this {
    const [r, g, b, a] = (hex.replace('#', '').match(/../g) ?? []).map((pair) => parseInt(pair, 16) || 0);
    return this.set(r, g, b, a);
  }

  equals(other: Readonly<Color>): boolean {
    return this.r === other.r && this.g === other.g && this.b === other.b && this.a === other.a;
  }

  clone(): Color {
    return new Color(this);
  }
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

function toByte(value: number): number {
  return Math.round(clamp(value, 0, 255));
}
