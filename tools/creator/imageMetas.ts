import type { Meta, SubMeta } from './assetFiles';
import { metaOf } from './meta';
import { subId } from './uuid';

export interface PixelSize {
  width: number;
  height: number;
}

/** A picture in an atlas, trimmed and never rotated. `x` and `y` count from the atlas's top left. */
export interface AtlasFrame extends PixelSize {
  name: string;
  x: number;
  y: number;
  rawWidth: number;
  rawHeight: number;
  trimLeft: number;
  trimTop: number;
  /** The nine-slice insets. */
  border?: { top: number; bottom: number; left: number; right: number };
}

type UserData = SubMeta['userData'];
type Vertices = Record<'rawPosition' | 'indexes' | 'uv' | 'nuv' | 'minPos' | 'maxPos', number[]>;

const IMPORTER_VERSIONS = { texture: '1.0.22', 'sprite-frame': '1.0.12' };
const NO_VERTICES: Vertices = { rawPosition: [], indexes: [], uv: [], nuv: [], minPos: [], maxPos: [] };

/** How far the trimmed picture's centre lies from the untrimmed one's, with y upwards. */
export function centreOffset(frame: AtlasFrame): { offsetX: number; offsetY: number } {
  return {
    offsetX: frame.trimLeft + (frame.width - frame.rawWidth) / 2,
    offsetY: (frame.rawHeight - frame.height) / 2 - frame.trimTop,
  };
}

export function imageMeta(uuid: string, name: string, size: PixelSize): Meta {
  const texture = subMeta(uuid, 'texture', 'texture', name, {
    wrapModeS: 'clamp-to-edge',
    wrapModeT: 'clamp-to-edge',
    imageUuidOrDatabaseUri: uuid,
    isUuid: true,
    visible: false,
    minfilter: 'linear',
    magfilter: 'linear',
    mipfilter: 'none',
    anisotropy: 0,
  });
  const whole = { ...size, name, x: 0, y: 0, rawWidth: size.width, rawHeight: size.height, trimLeft: 0, trimTop: 0 };
  const frame = subMeta(uuid, 'sprite-frame', 'spriteFrame', name, {
    ...frameData(whole, wholeImageVertices(size), texture.uuid),
    atlasUuid: '',
    trimType: 'none',
  });
  return metaOf(uuid, {
    ver: '1.0.27',
    importer: 'image',
    files: ['.json', '.png'],
    subMetas: byId([texture, frame]),
    userData: { type: 'sprite-frame', hasAlpha: true, fixAlphaTransparencyArtifacts: false, redirect: texture.uuid },
  });
}

export function atlasMeta(uuid: string, imageUuid: string, name: string, frames: readonly AtlasFrame[]): Meta {
  const textureUuid = `${imageUuid}@${subId('texture')}`;
  const subMetas = frames.map((frame) =>
    subMeta(uuid, 'sprite-frame', frame.name, '', {
      ...frameData(frame, NO_VERTICES, textureUuid),
      atlasUuid: uuid,
      trimType: 'auto',
    }),
  );
  return metaOf(uuid, {
    ver: '1.0.8',
    importer: 'sprite-atlas',
    files: ['.json'],
    subMetas: byId(subMetas),
    userData: { atlasTextureName: `${name}.png`, format: 3, uuid, textureUuid },
  });
}

function subMeta(
  ownerUuid: string,
  importer: keyof typeof IMPORTER_VERSIONS,
  name: string,
  displayName: string,
  userData: UserData,
): SubMeta {
  const id = subId(name);
  const uuid = `${ownerUuid}@${id}`;
  const ver = IMPORTER_VERSIONS[importer];
  return { importer, uuid, displayName, id, name, userData, ver, imported: true, files: ['.json'], subMetas: {} };
}

function byId(subMetas: SubMeta[]): Record<string, SubMeta> {
  const found: Record<string, SubMeta> = {};
  for (const sub of subMetas) {
    // Five hex digits are few enough for two of several hundred names to meet.
    if (sub.id in found) throw new Error(`Frames ${found[sub.id].name} and ${sub.name} get the same id: rename one.`);
    found[sub.id] = sub;
  }
  return found;
}

function frameData(frame: AtlasFrame, vertices: Vertices, textureUuid: string): UserData {
  return {
    trimThreshold: 1,
    rotated: false,
    ...centreOffset(frame),
    trimX: frame.x,
    trimY: frame.y,
    width: frame.width,
    height: frame.height,
    rawWidth: frame.rawWidth,
    rawHeight: frame.rawHeight,
    borderTop: frame.border?.top ?? 0,
    borderBottom: frame.border?.bottom ?? 0,
    borderLeft: frame.border?.left ?? 0,
    borderRight: frame.border?.right ?? 0,
    packable: true,
    pixelsToUnit: 100,
    pivotX: 0.5,
    pivotY: 0.5,
    meshType: 0,
    vertices,
    isUuid: true,
    imageUuidOrDatabaseUri: textureUuid,
  };
}

function wholeImageVertices({ width, height }: PixelSize): Vertices {
  const [x, y] = [width / 2, height / 2];
  return {
    rawPosition: [-x, -y, 0, x, -y, 0, -x, y, 0, x, y, 0],
    indexes: [0, 1, 2, 2, 1, 3],
    uv: [0, height, width, height, 0, 0, width, 0],
    nuv: [0, 0, 1, 0, 0, 1, 1, 1],
    minPos: [-x, -y, 0],
    maxPos: [x, y, 0],
  };
}
