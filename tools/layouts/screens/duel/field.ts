// The backdrop and the fighters. Positions count from the bottom centre of the field; a fighter's is between its feet.
import { AILMENTS, CONDITION_IDS } from '../../../../assets/scripts/data/duel/move';
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { asset, node, ref, script, sprite } from '../../language';
import type { NodeLayout, NodeOptions, Ref } from '../../language';
import { figureNode } from '../figure';
import { blank, centred, picture, plate, snugRow, spriteOf, tag, tappable } from '../parts';
import { labelOf, text } from '../text';
import { gauge, TINTS } from './parts';

type Spot = [x: number, y: number, scale: number];

/** By slot. The foes are drawn in this order, so theirs go from back to front. */
const SPOTS: Record<string, Spot[]> = {
  party: [
    [-104, 170, 0.85],
    [-262, 36, 0.92],
    [-246, 320, 0.85],
  ],
  lone: [[190, 110, 1.05]],
  pair: [
    [150, 280, 0.95],
    [240, 70, 1],
  ],
  trio: [
    [250, 345, 0.85],
    [116, 200, 0.88],
    [262, 56, 0.92],
  ],
  chief: [
    [196, 262, 0.8],
    [92, 58, 0.76],
    [282, 52, 0.76],
  ],
  guise: [
    [270, 340, 0.56],
    [112, 210, 0.58],
    [258, 60, 0.6],
  ],
};

const DRAWN_SLOTS = [2, 0, 3, 4, 5, 1];
const fighterName = (slot: number): string => `Fighter${String(slot)}`;
const spotName = (formation: string, index: number): string => `${formation}${String(index + 1)}`;

function icon(name: string, frame: string, box: NodeOptions): NodeLayout {
  return node(name, { ...box, components: [sprite(`duel/icons/${frame}`)] });
}

function conditionIcon(id: string): NodeLayout {
  const colour = PALETTE[AILMENTS.some((ailment) => ailment === id) ? 'red' : 'jade'];
  return plate(
    id,
    'tag',
    { size: [36, 36], active: false },
    [picture('Icon', `icon_${id}`, centred(0, 0, 28))],
    colour,
  );
}

function fighter(slot: number): NodeLayout {
  const isFoe = slot >= SPOTS.party.length;
  const behaviour = script('DuelFighter', {
    figure: ref('Figure', 'Figure'),
    button: ref('Touch', 'GameButton'),
    body: ref('Stature'),
    shadow: ref('Shadow'),
    ring: ref('Ring'),
    shell: ref('Shell'),
    layers: labelOf('Layers'),
    stun: ref('Stun'),
    alarm: ref('Alarm'),
    badge: ref('Badge', 'Tag'),
    hp: ref('Hp', 'Gauge'),
    conditions: CONDITION_IDS.map((id) => ref(`Conditions/${id}`)),
  });
  return node(fighterName(slot), { components: [behaviour] }, [
    icon('Shadow', 'cast_shadow', { at: [-14, 6] }),
    icon('Ring', 'turn_ring', { at: [0, 4] }),
    node('Stature', {}, [figureNode(isFoe ? -1 : 1)]),
    picture('Shell', 'fx_shield', { opacity: 210 }),
    text('Layers', '×7', { size: [120, 64] }, { size: 48, hue: 'cream', outline: 'ink' }),
    picture('Stun', 'fx_stun'),
    icon('Alarm', 'alarm', {}),
    gauge('Hp', [0, -32], 132, TINTS.foe),
    snugRow('Conditions', centred(0, isFoe ? 4 : -8, 36), 2, CONDITION_IDS.map(conditionIcon)),
    tag('Badge', { ...centred(isFoe ? -66 : 80, -30, 44), active: false }),
    node('Touch', tappable(centred(0, 70, 140, 200))),
  ]);
}

const spotRefs = (formation: string): Ref[] => SPOTS[formation].map((_, index) => ref(spotName(formation, index)));

export function field(bottom: number): NodeLayout {
  const behaviour = script('DuelField', {
    fighters: DRAWN_SLOTS.map((_, slot) => ref(fighterName(slot), 'DuelFighter')),
    backdrop: spriteOf('Backdrop'),
    ...Object.fromEntries(Object.keys(SPOTS).map((formation) => [`${formation}Spots`, spotRefs(formation)])),
  });
  const effects = script('BattleEffects', {
    numberPrefab: asset.prefab('FloatingNumber'),
    burstPrefab: asset.prefab('Burst'),
    numberLayer: ref('Numbers'),
    burstLayer: ref('Bursts'),
    field: ref('Fighters'),
  });
  const spots = Object.entries(SPOTS).flatMap(([formation, places]) =>
    places.map(([x, y, scale], index) => node(spotName(formation, index), { at: [x, y], scale })),
  );
  return node('Field', { size: [0, 0], widget: { centreX: 0, bottom }, components: [behaviour] }, [
    blank('Backdrop', { size: [960, 1060], anchor: [0.5, 0] }),
    node('Spots', {}, spots),
    node('Fighters', {}, DRAWN_SLOTS.map(fighter)),
    node('Effects', { components: [effects] }, [node('Bursts'), node('Numbers')]),
  ]);
}
