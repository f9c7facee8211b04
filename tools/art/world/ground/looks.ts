import type { TerrainId } from '../../../../assets/scripts/data/world/terrain';
import { TILE } from '../../../../assets/scripts/data/world/tiling';
import { at, box, BRIGHT, dot, flat, GOLD, INK, line, oval, rule, times, WHITE, WOOD } from '../../brush';
import { bands, courses, crag, type Painter, patch, paving, pit, pool, type Trifle, wall } from './kinds';
import * as t from './trifles';

/** A terrain's painter, then what is strewn over it, from the commonest to the rarest. */
type Look = readonly [Painter, Trifle, Trifle, Trifle, Trifle];

const BLADE = '#4a6044';
const STONE = '#cfc8b2';

const grid = (step: number, cell: string): string =>
  times((TILE / step) ** 2, (i) =>
    at(((i % (TILE / step)) + 0.5) * step, (Math.floor(i / (TILE / step)) + 0.5) * step, cell),
  );

const sprout = [-40, 0, 40]
  .map((turn) => at(0, 2, line('M0 0V-14', 7.5, '#2f4a30') + line('M0 -1V-13', 5, '#7fb068'), 1, turn))
  .join('');
const FURROWS =
  bands(36, 13, '#7c5838') +
  times(2, (row) =>
    at(
      0,
      row * 36 + 18,
      times(2, (i) => at(18 + i * 36, 4, sprout)),
    ),
  );
const CRAZING = grid(36, rule('M-18 0L-9 -4L0 6L9 -4L18 0M0 6V18M-9 -4L0 -13L9 -4M0 -13V-18', 1.4, '#4a3420', 0.55));
const FLAGS = courses(36, 18, '#6a6250', 0.45);
const SLABS =
  rule('M36 -9V81M-9 36H81', 2, '#5a4a38', 0.5) +
  rule(box(5, 5, 26, 26) + box(41, 41, 26, 26) + box(41, 5, 26, 26) + box(5, 41, 26, 26), 1, WHITE, 0.12);
const SCALES = times(5, (row) =>
  times(3, (i) => rule(`M${(i - (row % 2) / 2) * 36} ${row * 18 - 9}q18 26 36 0`, 1.4, '#3f8088', 0.4)),
);
const ROUNDELS = grid(36, rule('M0 -9L9 0L0 9L-9 0Z', 1.5, GOLD) + dot(0, 0, 2, BRIGHT));
const roofTiles = (colour: string): string =>
  times(7, (i) => rule(`M${i * 12} -9V81`, 2, colour, 0.55)) + bands(18, 1, colour, 0.4);
const posts = (colour: string): string =>
  flat(box(-5, 0, 10, TILE) + box(67, 0, 10, TILE), colour) + rule('M5 0V72M67 0V72', 1.4);
const skulls = times(3, (i) =>
  at(12 + i * 24, 25, flat(oval(0, 0, 9, 8) + box(-5, 5, 10, 6), '#ddd6c4') + dot(-3.5, 0, 2.4) + dot(3.5, 0, 2.4)),
);
const none: Trifle = t.specks(INK, 0.1);

export const LOOKS: Record<TerrainId, Look> = {
  grass: [
    patch('#d3d6a2', '#7f9660', t.tuft(BLADE)),
    t.tufts(BLADE),
    t.streak('#3c5444'),
    t.blooms(WHITE),
    t.blooms('#e8808a'),
  ],
  lawn: [
    patch('#e4dcb6', '#9aa470', t.tuft(BLADE)),
    t.tuft(BLADE),
    t.streak('#3c5444'),
    t.tufts(BLADE),
    t.blooms('#f0a0a8'),
  ],
  moss: [
    patch('#94ae80', '#4f7050', t.tuft('#2f4a38')),
    t.tufts('#2f4a38'),
    t.leaves('#c8923e'),
    t.specks('#2f4a38'),
    t.blooms('#b8c8f0'),
  ],
  ash: [
    patch('#8c7a6e', '#4a3a34', t.pebble('#5a4c48')),
    t.streak(INK),
    t.pebbles('#62524e'),
    t.crack(),
    t.crack('#ff9a3c', 1),
  ],
  snow: [patch('#eef1f0', '#9cb2c4'), t.drift, t.streak('#7f9ab4'), t.tuft('#8a8468'), t.tracks],
  cave_floor: [
    patch('#b8a278', '#544c3c', t.pebble('#857c6a')),
    t.specks('#4a4436'),
    t.pebbles('#a8a08c'),
    t.crack(),
    t.puddle('#5f8488'),
  ],
  temple_floor: [
    paving('#b8a482', '#8a7a60', SLABS),
    t.specks('#5a4a38', 0.3),
    t.crack(),
    t.leaves('#a8702e'),
    t.tuft(BLADE),
  ],
  bone_floor: [
    patch('#9c92a4', '#463e56', t.smallBone),
    t.specks('#ddd6c4'),
    t.crack(),
    t.smallBone,
    t.puddle('#6fb8a0'),
  ],
  palace_floor: [
    paving('#8cc0b8', '#e8dcb0', SCALES),
    t.bubbles(WHITE),
    t.ripple('#d8f4e8'),
    t.pebbles('#f0dcd0'),
    t.starfish,
  ],
  sand: [
    patch('#d8ccac', '#a09068', t.pebble(STONE)),
    t.streak('#6a5c40'),
    t.specks('#7a6c50'),
    t.tuft('#7a7450'),
    t.pebbles(STONE),
  ],
  dry_bed: [
    patch('#9c7850', '#4a3420', t.pebble(STONE), CRAZING),
    t.crack('#3a2818', 0.8),
    t.pebbles(STONE),
    t.crack('#3a2818', 0.8),
    t.smallBone,
  ],
  drift: [patch('#ecc868', '#8a5c20'), none, none, t.specks('#b88a38'), t.streak('#b88a38')],
  tall_grass: [
    patch('#b4c484', '#7a9858'),
    t.stalks(),
    t.stalks(),
    t.stalks(t.blooms('#f6dc6a')),
    t.stalks(t.blooms('#c898d8')),
  ],
  road: [
    patch('#f1e3bd', '#a89060', t.pebble(STONE)),
    t.steppingStone(STONE),
    t.streak('#8a7040'),
    t.pebbles(STONE),
    t.specks('#8a7040'),
  ],
  field: [paving('#a47c50', '#8a6a44', FURROWS), none, none, t.specks('#f0d490'), t.blooms('#f6dc6a')],
  flagstone: [
    paving('#d2cab4', '#b4ac96', FLAGS),
    t.specks('#6a8458', 0.5),
    t.crack(INK, 0.3),
    t.tuft(BLADE),
    t.leaves('#d88a8a'),
  ],
  carpet: [paving('#a03a30', GOLD, ROUNDELS), none, none, none, t.streak(INK, 0.15)],
  ice: [
    pool('#d4e8ec', '#a4c8d8', WHITE),
    t.streak(WHITE, 0.9),
    t.crack('#6a94b0', 0.7),
    t.bubbles(WHITE),
    t.crack(WHITE, 1),
  ],
  shallows: [
    patch('#bcd8c4', '#6f9c94', t.pebble(STONE)),
    t.ripple(),
    t.specks('#6f9c94'),
    t.pebbles('#b4c4b0'),
    t.tuft('#3f6d5a'),
  ],
  water: [
    pool('#92bcb6', '#5a8e92', '#8a8458', t.tuft('#2f5a44')),
    t.stain('#b8d8c8', t.ripple()),
    t.ripple(),
    t.stain('#78a8a8'),
    t.lilyPad,
  ],
  lava: [
    pool('#f49a38', '#c83c1c', '#3a1c14', t.pebble('#4a3834')),
    t.stain('#ffe070', t.ripple('#fff4b0')),
    t.stain('#d0441e', t.crack('#7a2414', 0.8)),
    t.bubbles('#fff0b0'),
    t.knoll('#54403a'),
  ],
  ditch: [
    pit('#544432', '#9a7c54', 12, t.tuft(BLADE)),
    t.specks(INK),
    t.pebbles('#7a6c58'),
    t.puddle('#5f8488'),
    t.smallBone,
  ],
  chasm: [
    pit('#2a3038', '#7a7468', 0, t.pebble('#9a9484')),
    t.streak('#c8d4dc', 0.2),
    t.streak('#8fa4b8', 0.2),
    t.ripple('#56626e'),
    t.specks('#8fa4b8', 0.3),
  ],
  bridge: [paving('#c8a268', '#a07c4c', bands(12, 1.6, WOOD)), none, none, none, none],
  ledge: [
    crag({ top: '#c4bc98', face: '#948468', trifle: t.pebble(STONE) }, 20),
    t.specks('#6a6048'),
    t.pebbles(STONE),
    t.tuft(BLADE),
    t.crack(),
  ],
  cliff: [
    crag({ top: '#93b08e', face: '#748c88', trifle: t.tuft('#27443a') }),
    t.stain('#64907c', t.tufts('#27443a')),
    t.outcrop('#8fa49c', '#4f8468'),
    t.sapling,
    t.blooms(WHITE),
  ],
  basalt: [
    crag({ top: '#5c4c4a', face: '#7a4838', trifle: t.pebble('#483a3a') }),
    t.stain('#403436', t.crack()),
    t.outcrop('#6a5854', '#8c7a6e'),
    t.crack('#ff9a3c', 1),
    t.specks('#c8a890'),
  ],
  snow_cliff: [
    crag({ top: '#d8e2ea', face: '#8498ac' }),
    t.stain(WHITE, t.drift),
    t.outcrop('#8498ac', WHITE),
    t.sapling,
    t.streak('#7f9ab4'),
  ],
  thicket: [
    patch('#2c4a3c', INK),
    t.treetops('#38644e', '#4c8060'),
    t.treetops('#3f6d54', '#68985f'),
    t.treetops('#2f5a50', '#3f7868'),
    t.treetops('#6a7a44', '#b0a04c'),
  ],
  town_wall: [
    wall({
      top: '#5c7078',
      face: '#f0e6cc',
      patterns: [roofTiles(INK), flat(box(-9, 32, 90, 14), '#aaa28c') + rule('M-9 32H81', 1.2)],
    }),
    none,
    none,
    t.specks('#8fb078'),
    t.tuft('#a8c07c'),
  ],
  cave_wall: [
    crag({ top: '#48423c', face: '#7c7260', trifle: t.tuft('#6a8c5c') }),
    t.stain('#34302e', t.crack()),
    t.knoll('#5c554c'),
    t.stain('#4c6048', t.specks('#7a9868')),
    t.specks('#8fd8d0', 0.9),
  ],
  temple_wall: [
    wall({
      top: '#3e3836',
      face: '#b0503a',
      patterns: [roofTiles(INK), flat(box(-9, 34, 90, 12), '#8a8068') + rule('M-9 12H81', 2, GOLD) + posts('#6e2820')],
    }),
    none,
    none,
    none,
    t.specks('#6a8060'),
  ],
  bone_wall: [
    crag({ top: '#3a3248', face: '#6c6080', patterns: ['', skulls], trifle: t.smallBone }),
    t.stain('#443c54', t.crack()),
    t.specks('#857c90'),
    t.knoll('#544a66'),
    t.smallBone,
  ],
  palace_wall: [
    wall({
      top: '#27505e',
      face: '#dcece0',
      patterns: [
        SCALES,
        rule('M5 32q8 -12 15 0t16 0q8 12 16 0t15 0', 2.4, '#3f8c98') + rule('M-9 12H81', 2, GOLD) + posts('#d8705a'),
      ],
    }),
    t.bubbles('#8cc0b8'),
    none,
    none,
    t.starfish,
  ],
};
