// One fighter, from between its feet.
import { AILMENTS, CONDITION_IDS, type ConditionId } from '../../../../assets/scripts/data/duel/move';
import { DUEL } from '../../../../assets/scripts/data/duel/tuning';
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { carrying, colour, node, part, ref, script } from '../../language';
import type { NodeLayout, NodeOptions, Pair } from '../../language';
import { digits } from '../effects';
import { figureNode } from '../figure';
import { centred, picture, picturesFrom, plate, snugRow, tag, tappable } from '../parts';
import { labelOf, text } from '../text';
import { gauge, TINTS } from './parts';

export const fighterName = (slot: number): string => `Fighter${String(slot)}`;

const icon = picturesFrom('duel/icons');

function conditionIcon(condition: ConditionId): NodeLayout {
  const tint = PALETTE[AILMENTS.some((ailment) => ailment === condition) ? 'red' : 'jade'];
  const box: NodeOptions = { size: [36, 36], active: false, components: [script('ConditionIcon', { condition })] };
  return plate(condition, 'tag', box, [picture('Icon', `icon_${condition}`, centred(0, 0, 28))], tint);
}

function plainFighter(slot: number): NodeLayout {
  const isFoe = slot >= DUEL.sideSize;
  const behaviour = script('DuelFighter', {
    slot,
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
    conditions: CONDITION_IDS.map((id) => ref(`Conditions/${id}`, 'ConditionIcon')),
  });
  return node(fighterName(slot), { components: [behaviour] }, [
    icon('Shadow', 'cast_shadow', { at: [-14, 6] }),
    icon('Ring', 'turn_ring', { at: [0, 4] }),
    node('Stature', {}, [figureNode(isFoe ? -1 : 1)]),
    picture('Shell', 'fx_shield', { opacity: 210 }),
    text('Layers', '×7', { size: [120, 64] }, { size: 48, hue: 'cream', outline: 'ink' }),
    picture('Stun', 'fx_stun'),
    icon('Alarm', 'alarm'),
    gauge('Hp', [0, -32], 132, TINTS.foe),
    snugRow('Conditions', centred(0, isFoe ? 4 : -8, 36), 2, CONDITION_IDS.map(conditionIcon)),
    tag('Badge', { ...centred(isFoe ? -88 : 80, -20, 44), active: false }),
    node('Touch', tappable(centred(0, 70, 140, 200))),
  ]);
}

export const fighter = part('DuelFighter', plainFighter, 0);

function sum(name: string, at: Pair, sign: string, tint: string): NodeLayout {
  const row = digits(name, 5, { at, opacity: 0 });
  const parts = { digits: ref('.', 'Digits'), opacity: ref('.', 'cc.UIOpacity') };
  const behaviour = script('TurnSum', { ...parts, sign, colour: colour(tint) });
  return carrying(row, behaviour);
}

/** They stand by the legs, where they cover no face and no bar. */
function plainSums(slot: number): NodeLayout {
  const isFoe = slot >= DUEL.sideSize;
  const forwards = isFoe ? -1 : 1;
  const behaviour = script('FighterSums', {
    slot,
    damage: ref('Damage', 'TurnSum'),
    heal: ref('Heal', 'TurnSum'),
    mp: ref('Mp', 'TurnSum'),
  });
  return node(`Sums${String(slot)}`, { components: [behaviour] }, [
    sum('Damage', [forwards * 44, 42], '-', isFoe ? PALETTE.highlight : PALETTE.coral),
    sum('Heal', [forwards * -50, 42], '+', PALETTE.mint),
    sum('Mp', [forwards * 84, 84], '+', '#9fd0ff'),
  ]);
}

export const sums = part('FighterSums', plainSums, 0);
