// The backdrop and the fighters. Positions count from the bottom centre of the field.
import { node, ref, script, type NodeLayout, type Pair, type Ref } from '../../language';
import { callout, effectLayer } from '../effects';
import { blank, spriteOf } from '../parts';
import { fighter, fighterName, sums } from './fighter';

/** Where the feet stand, the most that the figure may take up, and its scale if that is room enough. */
const ROOMS = {
  Wukong: [[-104, 170], [220, 220], 0.85],
  Bajie: [[-262, 36], [190, 220], 0.92],
  Sha: [[-246, 310], [200, 170], 0.85],
  Lone: [[190, 110], [330, 400], 1.05],
  Chief: [[206, 276], [290, 260], 0.9],
  Follower1: [[88, 56], [170, 168], 0.85],
  Follower2: [[272, 52], [170, 172], 0.85],
  Pair1: [[136, 300], [220, 220], 0.95],
  Pair2: [[250, 56], [210, 194], 1],
  Trio1: [[268, 344], [176, 196], 0.85],
  Trio2: [[94, 200], [170, 210], 0.88],
  Trio3: [[268, 56], [176, 220], 0.92],
} satisfies Record<string, [at: Pair, size: Pair, scale: number]>;

/** From back to front. */
const DRAWN_SLOTS = [2, 0, 3, 4, 5, 1];

const room = (name: keyof typeof ROOMS): Ref => ref(`Rooms/${name}`, 'cc.UITransform');

const rooms = Object.entries(ROOMS).map(([name, [at, [width, height], scale]]) =>
  node(name, { at, scale, anchor: [0.5, 0], size: [Math.round(width / scale), Math.round(height / scale)] }),
);

const behaviour = script('DuelField', {
  fighters: DRAWN_SLOTS.map((slot) => ref(fighterName(slot), 'DuelFighter')),
  backdrop: spriteOf('Backdrop'),
  wukongRoom: room('Wukong'),
  bajieRoom: room('Bajie'),
  shaRoom: room('Sha'),
  loneRoom: room('Lone'),
  chiefRoom: room('Chief'),
  followerRooms: [room('Follower1'), room('Follower2')],
  pairRooms: [room('Pair1'), room('Pair2')],
  trioRooms: [room('Trio1'), room('Trio2'), room('Trio3')],
});

const drawing = { field: ref('Field', 'DuelField'), layer: ref('Strokes', 'EffectLayer') };
const allSums = DRAWN_SLOTS.map((slot) => sums(slot));

const landings = script('Landings', {
  ...drawing,
  sums: allSums.map(({ name }) => ref(name, 'FighterSums')),
  callout: ref('Callout', 'Callout'),
  ground: ref('Fighters'),
});

export function field(bottom: number): NodeLayout {
  return node('Field', { size: [0, 0], widget: { centreX: 0, bottom }, components: [behaviour] }, [
    blank('Backdrop', { size: [960, 1060], anchor: [0.5, 0] }),
    node('Rooms', {}, rooms),
    node(
      'Fighters',
      {},
      DRAWN_SLOTS.map((slot) => fighter(slot)),
    ),
    node('Effects', { components: [landings, script('TellSigns', drawing)] }, [
      effectLayer(),
      ...allSums,
      callout('Callout', [-56, 506], 0.5),
    ]),
  ]);
}
