// The scenery and the fighters, as the road and a replay both show them.
import { FIELD } from '../../../../assets/scripts/data/battlefield';
import { asset, mask, node, part, ref, script, sprite } from '../../language';
import type { ComponentLayout, NodeLayout, NodeOptions, Pair, Ref } from '../../language';
import { ROAD_BEAST } from '../beasts/field';
import { FIGHT_EFFECTS } from '../effects';
import { blank, centred, numbered, spriteOf } from '../parts';

/** Laid over the scenery in a breakthrough. */
export const GLOOM = '#1c1a36a0';

const TILE_WIDTH = 960;
const TILE_HEIGHTS = { sky: 640, far: 400, middle: 400, near: 400, ground: 310 };
const MOTES = numbered('Mote', 18);

function parallax(name: string, picture: keyof typeof TILE_HEIGHTS, y: number, pace: number): NodeLayout {
  const tiles = numbered('Tile', 2).map((tile, index) =>
    blank(tile, { at: [index * TILE_WIDTH, 0], size: [TILE_WIDTH, TILE_HEIGHTS[picture]] }),
  );
  const behaviour = script('ParallaxLayer', { picture, pace, tiles: tiles.map((tile) => spriteOf(tile.name)) });
  return node(name, { at: [0, y], components: [behaviour] }, tiles);
}

/** Positions count from the middle of the horizon. */
function sceneryNode(name: string, ...components: ComponentLayout[]): NodeLayout {
  const behaviour = script('Scenery', {
    layers: ['Sky', 'Far', 'Middle', 'Near', 'Ground'].map((layer) => ref(layer, 'ParallaxLayer')),
    landmark: spriteOf('Landmark'),
    season: ref('Season', 'Season'),
    distance: ref('Distance'),
    land: ref('Land'),
  });
  const season = script('Season', { sky: spriteOf('EastSky'), motes: MOTES.map(spriteOf) });
  return node(name, { components: [behaviour, ...components] }, [
    node('Distance', {}, [
      parallax('Sky', 'sky', 20, 0),
      blank('EastSky', { at: [0, 160], size: [TILE_WIDTH, 360], active: false }),
      parallax('Far', 'far', 140, 0.08),
      parallax('Middle', 'middle', 140, 0.2),
      parallax('Near', 'near', 140, 0.4),
    ]),
    node('Land', {}, [parallax('Ground', 'ground', -135, 1)]),
    blank('Landmark', { at: [110, 68], size: [210, 168] }),
    node(
      'Season',
      { at: [0, 240], active: false, components: [season] },
      MOTES.map((mote) => blank(mote, { size: [40, 40] })),
    ),
  ]);
}

export const scenery = part('Scenery', sceneryNode, 'Scenery');

type Spot = readonly [at: Pair, scale: number];

function spots(name: string, places: Spot[]): NodeLayout {
  return node(
    name,
    {},
    places.map(([at, scale], index) => node(`${name}${String(index + 1)}`, { at, scale })),
  );
}

const [FRONT, BACK, MINION, PAIR, TRIO] = [0.9, 0.8, 0.72, 0.9, 0.8];

/** Each is between a fighter's feet. Whoever stands beyond another has his bars above that one's head. */
const SPOTS = {
  /** By place: the front row, nearer the foe and drawn larger, and then the back. */
  hero: spots('HeroSpot', [
    [[-84, 104], FRONT],
    [[-34, 322], FRONT],
    [[-290, 38], BACK],
    [[-251, 202], BACK],
    [[-212, 366], BACK],
  ]),
  lone: spots('LoneSpot', [
    [[202, 100], 1],
    [[110, 30], MINION],
    [[294, 30], MINION],
  ]),
  pair: spots('PairSpot', [
    [[156, 70], PAIR],
    [[250, 290], PAIR],
  ]),
  trio: spots('TrioSpot', [
    [[122, 180], TRIO],
    [[266, 50], TRIO],
    [[278, 300], TRIO],
  ]),
};

/** A wash on the ground under a row. It leans as the row does. */
function rowMark(name: string, box: NodeOptions, hex: string): NodeLayout {
  return node(name, { ...box, angle: 77, components: [sprite('atlases/ui/row_mark', { colour: hex })] });
}

const ROW_MARKS = node('Rows', {}, [
  rowMark('BackRow', centred(-254, 192, 420, 150), '#26211c1c'),
  rowMark('FrontRow', centred(-62, 204, 360, 170), '#b8362b26'),
]);

/** At the party's heels. */
const BEAST_SPOT = node('BeastSpot', { at: [-176, 14], scale: 0.5 }, [ROAD_BEAST]);

function refsTo({ children }: NodeLayout): Ref[] {
  return children.map(({ name }) => ref(name));
}

export const HERO_SPOTS = refsTo(SPOTS.hero);

const spawner = script('EnemySpawner', {
  enemyPrefab: asset.prefab('Enemy'),
  lone: refsTo(SPOTS.lone),
  pair: refsTo(SPOTS.pair),
  trio: refsTo(SPOTS.trio),
});

const battlefield = script('Battlefield', {
  slotPrefab: asset.prefab('HeroSlot'),
  spots: HERO_SPOTS,
  party: ref('Heroes'),
  spawner: ref('Enemies', 'EnemySpawner'),
  beast: ref('RoadBeast', 'RoadBeastView'),
  beastSpot: ref('BeastSpot'),
  effects: ref('Effects', 'FightEffects'),
});

/** The fighters and their effects, and over them the `controls`. */
const field = part('Battlefield', (...controls: NodeLayout[]) =>
  node('Field', { size: [FIELD.width, FIELD.height], anchor: [0.5, 0], components: [battlefield] }, [
    node('Spots', { active: false }, Object.values(SPOTS)),
    ROW_MARKS,
    node('Enemies', { components: [spawner] }),
    BEAST_SPOT,
    node('Heroes'),
    FIGHT_EFFECTS,
    ...controls,
  ]),
);

interface StageParts {
  /** Made by `scenery`. */
  backdrop: NodeLayout;
  /** Between the scenery and the field. Positions count from the stage's top centre. */
  behind: NodeLayout[];
  /** On the field, in its units. */
  controls?: NodeLayout[];
  /** Over the field. Positions count from the stage's top centre. */
  over: NodeLayout[];
}

/** A view of a fight, of any size. */
export function stage(name: string, box: NodeOptions, parts: StageParts): NodeLayout {
  const { backdrop, behind, controls = [], over } = parts;
  const fit = script('FieldFit', { set: ref('Set'), scenery: ref(backdrop.name, 'Scenery') });
  return node(name, { ...box, anchor: [0.5, 1], components: [mask(), fit, ...(box.components ?? [])] }, [
    backdrop,
    ...behind,
    node('Set', { at: [0, -(box.size?.[1] ?? 0)] }, [field(...controls)]),
    ...over,
  ]);
}
