// The map and the stick, for any scene in which someone walks.
import { TILE } from '../../../../assets/scripts/data/world/tiling';
import { asset, FILL, mask, node, part, prefab, ref, script, sprite } from '../../language';
import type { FileLayout, NodeLayout, NodeOptions, Pair, Ref } from '../../language';
import { meter, meterOf, picturesFrom, spriteOf } from '../parts';
import { labelOf, text } from '../text';

/** For the `sheets` of a scene that has a `mapView`. */
export const MAP_SHEETS = ['world/ground', 'world/props', 'world/marks'];

const HOLE = 9 * TILE;
/** Wide enough to cover any screen from a hole in its corner. */
const DARK = 3000;

export const mark = picturesFrom('world/marks');

const layer = (name: string): NodeLayout =>
  node(name, { components: [script('SpriteLayer', { spritePrefab: asset.prefab('MapSprite') })] });

const layerOf = (name: string): Ref => ref(name, 'SpriteLayer');

function ground(): NodeLayout {
  const view = script('GroundView', {
    floorSprite: spriteOf('Floor'),
    floorBox: ref('Floor', 'cc.UITransform'),
    washes: layerOf('Washes'),
    pieces: layerOf('Pieces'),
    skyline: layerOf('Skyline'),
  });
  return node('Ground', { components: [view] }, [
    node('Floor', { size: [TILE, TILE], anchor: [0, 1], components: [sprite(null, { type: 'tiled' })] }),
    layer('Washes'),
    layer('Pieces'),
    layer('Skyline'),
  ]);
}

function night(): NodeLayout {
  const reach = (HOLE + DARK) / 2;
  const band = (name: string, at: Pair, size: Pair): NodeLayout => mark(name, 'dark', { at, size });
  const view = script('NightView', { shade: ref('Shade', 'cc.UIOpacity'), glows: layerOf('Glows') });
  return node('Night', { active: false, components: [view] }, [
    mark('Shade', 'dark_hole', { size: [HOLE, HOLE], opacity: 0 }, [
      band('North', [0, reach], [HOLE + 2 * DARK, DARK]),
      band('South', [0, -reach], [HOLE + 2 * DARK, DARK]),
      band('West', [-reach, 0], [DARK, HOLE]),
      band('East', [reach, 0], [DARK, HOLE]),
    ]),
    layer('Glows'),
  ]);
}

function cast(): NodeLayout {
  const view = script('CastView', {
    flats: layerOf('Flats'),
    night: ref('Night', 'NightView'),
    standing: layerOf('Standing'),
    tagLayer: ref('Tags'),
    tagPrefab: asset.prefab('ActorTag'),
  });
  return node('Cast', { components: [view] }, [
    layer('Flats'),
    night(),
    mark('Marker', 'marker', { active: false }),
    layer('Standing'),
    layer('Air'),
    node('Tags', {}),
  ]);
}

function plainMapView(zoom: number): NodeLayout {
  const view = script('MapView', {
    viewport: ref('.', 'cc.UITransform'),
    world: ref('World', 'cc.UITransform'),
    ground: ref('Ground', 'GroundView'),
    cast: ref('Cast', 'CastView'),
    air: layerOf('Air'),
    marker: ref('Marker'),
    zoom,
  });
  return node('Map', { widget: FILL, components: [mask(), view] }, [node('World', {}, [ground(), cast()])]);
}

/** Fills its parent. */
export const mapView = part('MapView', plainMapView, 1);

function plainStick(widget: NodeOptions['widget']): NodeLayout {
  const behaviour = script('Stick', {
    pad: ref('.', 'cc.UITransform'),
    knob: ref('Knob'),
    popups: ref('Popups', 'PopupLayer'),
  });
  return mark('Stick', 'stick_pad', { size: [200, 200], widget, components: [behaviour] }, [
    mark('Knob', 'stick_knob'),
  ]);
}

export const stick = part('Stick', plainStick, { left: 0, bottom: 0 });

function actorTag(): NodeLayout {
  const view = script('ActorTag', {
    bar: meterOf('Bar'),
    bubble: ref('Bubble'),
    icon: spriteOf('Icon'),
    nameLabel: labelOf('Name'),
  });
  return node('ActorTag', { components: [view] }, [
    meter('Bar', 'thin', [0, 0], 68, 'healthy'),
    mark('Bubble', 'bubble', { anchor: [0.5, 0] }, [mark('Icon', 'quest', { at: [0, 41] })]),
    text('Name', '老丈', { at: [0, -20] }, { hue: 'cream', outline: 'ink', snug: true }),
  ]);
}

export const WORLD_LAYOUTS: FileLayout[] = [
  prefab('MapSprite', node('MapSprite', { components: [sprite(null, { sizeMode: 'raw' })] })),
  prefab('ActorTag', actorTag()),
];
