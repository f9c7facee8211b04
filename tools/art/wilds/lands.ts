// The painting of the four lands, and a chart of each, drawn from its map.
import { LAND_IDS, LANDS, type LandId } from '../../../assets/scripts/data/wilds/lands';
import type { TerrainId } from '../../../assets/scripts/data/world/terrain';
import { mapOf } from '../../../assets/scripts/rules/world';
import { at, ball, box, clip, cloud, dot, filter, flame, flat, form, group, INK, limb, line, mix } from '../brush';
import { oval, PAPER, plaque, random, RED, rule, times, wash, WHITE, WOOD, type Picture } from '../brush';
import { bambooStalk, deadTree, grass, pine } from '../scenery/plants';
import { crag } from '../scenery/rocks';

const [WIDTH, HEIGHT] = [608, 470];
const CHART_TILE = 8;

const FLOORS: Record<LandId, string> = { meadow: '#d8dca8', forest: '#a8c090', volcano: '#b8a498', snow: '#f0f4f4' };

const INKS: Partial<Record<TerrainId, string>> = {
  tall_grass: '#a0bc78',
  sand: '#e8d4a0',
  flagstone: '#d0c8b8',
  ice: '#c8e4ec',
  shallows: '#a8d0c8',
  road: '#c8a068',
  water: '#5898b4',
  lava: '#e8642c',
  ditch: '#80543a',
  chasm: '#38303c',
  bridge: RED,
  cliff: '#8c8878',
  basalt: '#585058',
  snow_cliff: '#8ca0b8',
  thicket: '#40704c',
  cave_wall: '#483c3c',
};

function framed(width: number, height: number, body: string): string {
  const edge = plaque(2, 2, width - 4, height - 4);
  return clip(edge, body) + rule(edge, 3.5);
}

function chart(land: LandId): Picture {
  const map = mapOf(LANDS[land].plan);
  const [width, height] = [map.width * CHART_TILE, map.height * CHART_TILE];
  const spot = (x: number, y: number, radius: number, colour: string, opacity = 1): string =>
    dot((x + 0.5) * CHART_TILE, (y + 0.5) * CHART_TILE, radius, colour, opacity);
  const layer = ([id, colour]: [string, string]): string =>
    group(
      map.terrain.map((terrain, index) =>
        terrain === id ? spot(index % map.width, Math.floor(index / map.width), 6, colour) : '',
      ),
    );
  const draw = (): string =>
    group(
      flat(box(0, 0, width, height), FLOORS[land]),
      Object.entries(INKS).map(layer),
      map.props.map(({ x, y }) => spot(x, y, 1.8, INK, 0.3)),
    );
  return { name: `chart_${land}`, width, height, draw: () => framed(width, height, draw()) };
}

const peachTree = (): string =>
  limb('M0 0Q-4 -22 2 -44', 7, 3, WOOD) +
  dot(0, -50, 26, '#f4b4b8', 0.85) +
  times(26, (i) => dot(random(-26, 26), random(-72, -30), random(2, 4), i % 2 ? WHITE : '#d85868'));

const meadow = (): string =>
  group(
    form('M-160 60Q-110 -50 -20 -14Q60 -60 160 10V130H-160Z', '#bcd08c', 2.2),
    filter('wet', rule('M150 10Q60 10 40 34T-150 56', 15, '#78b4c4')),
    at(-96, 8, peachTree()),
    at(-42, -4, peachTree(), 0.7),
    form(
      'M56 -6Q58 -52 82 -56Q106 -52 108 -6Z',
      '#e8c060',
      2.2,
      times(6, (i) => line(`M82 -54L${60 + i * 9} -8`, 1.6, WOOD)),
    ),
    times(9, () => grass(random(-140, 140), random(10, 40), '#5c8848')),
  );

const forest = (): string =>
  group(
    form('M-150 20Q-70 -40 10 -16Q90 -44 160 -10V130H-130Z', '#7ca478', 2.2),
    times(7, (i) => at(40 + i * 15, 14, bambooStalk(random(84, 112), i * 3 - 9, '#2c5c40'))),
    at(-96, 14, pine(), 0.55),
    form(oval(-16, 22, 58, 17), '#80b8c4', 2),
    ball(-14, 18, 8, '#a8c090', 1.6),
  );

const volcano = (): string =>
  group(
    at(44, -108, cloud('#a89890', '#584848'), 0.5),
    at(-6, -74, flame(), 0.75),
    crag('M-150 80L-84 10L-52 -24L-32 -78L-8 -70L20 -80L44 -20L86 6L156 80Z', '#6c4c48', '#c8a888'),
    line('M-10 -70Q-22 -30 -4 -12T-30 40', 11, '#f0702c'),
    line('M10 -72Q20 -40 36 -22T60 30', 7, '#f8a038'),
    at(108, 34, deadTree(), 0.5),
  );

const snow = (): string =>
  group(
    crag('M-40 80L30 -30L62 -66L92 -20L160 80Z', '#a8bcd0', WHITE),
    crag('M-160 80L-96 -6L-70 -30L-36 -108L-6 -56L16 -38L90 80Z', '#7c98b8', WHITE),
    form('M-62 -48L-36 -108L-4 -54L-20 -62L-30 -42L-44 -62Z', WHITE, 2),
    at(-112, -54, cloud(WHITE, '#8ca0b8'), 0.5),
    times(40, () => dot(random(-150, 130), random(-120, 30), random(1, 2.4), WHITE)),
  );

const painting = (): string =>
  group(
    wash(box(0, 0, WIDTH, HEIGHT), [0, '#c4d4d8'], [0.4, PAPER], [1, mix(PAPER, '#bcd08c', 0.5)]),
    at(152, 128, snow()),
    at(456, 128, volcano()),
    at(456, 346, forest()),
    at(152, 346, meadow()),
    times(6, (i) => dot(274 + i * 12, 346 - (i % 2) * 4, 3, RED) + dot(274 + i * 12, 140 + (i % 2) * 4, 3, RED)),
  );

export const LAND_PICTURES: Picture[] = [
  { name: 'painting', width: WIDTH, height: HEIGHT, draw: () => framed(WIDTH, HEIGHT, painting()) },
  ...LAND_IDS.map(chart),
];
