// The scenery and the fighters. Positions count from the top centre of the battle, so they are negative.
import { asset, node, ref, script, sprite } from '../language';
import type { ComponentLayout, NodeLayout, Pair, Ref } from '../language';
import { numbered } from './daily/parts';
import { leaderControls } from './leader/field';
import { blank, spriteOf } from './parts';

const SCENERY = 'regions/tang_frontier/scenery';
const TILE_WIDTH = 960;
const MOTES = numbered('Mote', 18);

function parallax(name: string, picture: string, y: number, pace: number): NodeLayout {
  const tiles = [0, 1].map((index) =>
    node(`Tile${String(index + 1)}`, { at: [index * TILE_WIDTH, 0], components: [sprite(`${SCENERY}/${picture}`)] }),
  );
  const behaviour = script('ParallaxLayer', { picture, pace, tiles: tiles.map((tile) => spriteOf(tile.name)) });
  return node(name, { at: [0, y], components: [behaviour] }, tiles);
}

export function scenery(name: string, ...components: ComponentLayout[]): NodeLayout {
  const behaviour = script('Scenery', {
    layers: ['Sky', 'Far', 'Middle', 'Near', 'Ground'].map((layer) => ref(layer, 'ParallaxLayer')),
    landmark: spriteOf('Landmark'),
    season: ref('Season', 'Season'),
  });
  const season = script('Season', { sky: spriteOf('EastSky'), motes: MOTES.map(spriteOf) });
  return node(name, { components: [behaviour, ...components] }, [
    parallax('Sky', 'sky', -320, 0),
    blank('EastSky', { at: [0, -180], size: [TILE_WIDTH, 360], active: false }),
    parallax('Far', 'far', -200, 0.08),
    parallax('Middle', 'middle', -200, 0.2),
    parallax('Near', 'near', -200, 0.4),
    parallax('Ground', 'ground', -485, 1),
    blank('Landmark', { at: [110, -242], size: [300, 240] }),
    node(
      'Season',
      { active: false, components: [season] },
      MOTES.map((mote) => blank(mote, { size: [40, 40] })),
    ),
  ]);
}

export const BACKDROP = scenery('Backdrop', script('Backdrop', { scenery: ref('.', 'Scenery') }));

function spots(name: string, places: Pair[], scale = 1): NodeLayout {
  return node(
    name,
    {},
    places.map((at, index) => node(`${name}${String(index + 1)}`, { at, scale })),
  );
}

/** By place: the front row, nearer the foe, and then the back. They are staggered, so that nobody hides another. */
const HERO_SPOTS: Pair[] = [
  [-16, -538],
  [-44, -346],
  [-170, -544],
  [-296, -492],
  [-190, -346],
];

const SPOTS = {
  hero: spots('HeroSpot', HERO_SPOTS),
  lone: node('LoneSpot', {}, [
    node('Lone', { at: [212, -556] }),
    node('Minion1', { at: [128, -568], scale: 0.62 }),
    node('Minion2', { at: [292, -568], scale: 0.62 }),
  ]),
  pair: spots(
    'PairSpot',
    [
      [176, -566],
      [272, -430],
    ],
    0.92,
  ),
  trio: spots(
    'TrioSpot',
    [
      [160, -572],
      [286, -500],
      [190, -396],
    ],
    0.8,
  ),
};

function refsTo({ children }: NodeLayout): Ref[] {
  return children.map(({ name }) => ref(name));
}

const spawner = script('EnemySpawner', {
  enemyPrefab: asset.prefab('Enemy'),
  lone: refsTo(SPOTS.lone),
  pair: refsTo(SPOTS.pair),
  trio: refsTo(SPOTS.trio),
});

const effects = script('BattleEffects', {
  numberPrefab: asset.prefab('FloatingNumber'),
  burstPrefab: asset.prefab('Burst'),
  numberLayer: ref('Numbers'),
  burstLayer: ref('Bursts'),
  field: ref('Field'),
});

const battlefield = script('Battlefield', {
  slotPrefab: asset.prefab('HeroSlot'),
  spots: refsTo(SPOTS.hero),
  party: ref('Heroes'),
  spawner: ref('Enemies', 'EnemySpawner'),
  effects: ref('Effects', 'BattleEffects'),
});

/** The fighters and their effects. `controls` stand between the two. */
export function field(...controls: NodeLayout[]): NodeLayout {
  return node('Field', { components: [battlefield] }, [
    node('Spots', {}, Object.values(SPOTS)),
    node('Enemies', { components: [spawner] }),
    node('Heroes'),
    ...controls,
    node('Effects', { components: [effects] }, [node('Bursts'), node('Numbers')]),
  ]);
}

export const FIELD = field(leaderControls(refsTo(SPOTS.hero)));
