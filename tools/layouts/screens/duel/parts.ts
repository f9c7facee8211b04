// The pieces that the battle scene and the game menu's pages share.
import { PILGRIM_IDS, type PilgrimId } from '../../../../assets/scripts/data/duel/pilgrims';
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { asset, colour, FILL, node, part, prefab, ref, script } from '../../language';
import type { ComponentLayout, FileLayout, NodeLayout, NodeOptions, Pair, Ref } from '../../language';
import { listRow } from '../panel';
import { across, blank, centred, fromLeft, fromRight, meter, meterOf, plate, spriteOf, tappable } from '../parts';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';

export const TINTS = { hp: PALETTE.healthy, foe: '#d0503c', mp: '#5b93cf', exp: PALETTE.hurt };

function plainGauge(name: string, at: Pair, width: number, tint: string): NodeLayout {
  const behaviour = script('Gauge', {
    bar: meterOf('Bar'),
    fill: spriteOf('Fill'),
    figures: labelOf('Figures'),
    tint: colour(tint),
  });
  return node(name, { at, size: [width, 28], components: [behaviour] }, [
    meter('Bar', 'bar', [0, 0], width, 'white'),
    text('Figures', '100/100', centred(0, 1, width, 38), { hue: 'cream', outline: 'ink' }),
  ]);
}

export const gauge = part('DuelGauge', plainGauge, 'Gauge', [0, 0], 200, TINTS.hp);

export const cardScript = (pilgrim: PilgrimId): ComponentLayout =>
  script('PilgrimCard', {
    pilgrim,
    card: spriteOf('.'),
    portrait: spriteOf('Portrait'),
    nameLabel: labelOf('Name'),
    hp: ref('Hp', 'Gauge'),
    mp: ref('Mp', 'Gauge'),
  });

export const EXP_SCRIPT = script('ExpBar', { levelLabel: labelOf('Level'), gauge: ref('Exp', 'Gauge') });

export const CARDS_HEIGHT = 144;
export const CARD_REFS: Ref[] = PILGRIM_IDS.map((id) => ref(`Cards/${id}`, 'PilgrimCard'));

function plainPilgrimCard(id: PilgrimId, x: number, width: number): NodeLayout {
  return plate(id, 'card', tappable(centred(x, 0, width, CARDS_HEIGHT), cardScript(id)), [
    blank('Portrait', fromLeft(10, 9, 56, 56)),
    text('Name', '孙悟空', fromLeft(70, 18, width - 78, 40), { size: 26, brush: true, ...LEFT }),
    gauge('Hp', [0, -10], width - 26, TINTS.hp),
    gauge('Mp', [0, -42], width - 26, TINTS.mp),
  ]);
}

const pilgrimCard = part('PilgrimCard', plainPilgrimCard, 'wukong', 0, 222);

/** The three side by side, `pitch` apart. */
export function pilgrimCards(top: number, pitch: number, components: ComponentLayout[] = []): NodeLayout {
  const cards = PILGRIM_IDS.map((id, slot) => pilgrimCard(id, (slot - 1) * pitch, pitch - 2));
  return node('Cards', { ...across(0, 0, top, CARDS_HEIGHT), components }, cards);
}

function moveRow(name: string, withBlurb: boolean): FileLayout {
  const behaviour = script('MoveRow', {
    card: spriteOf('.'),
    icon: spriteOf('Icon'),
    nameLabel: labelOf('Name'),
    cost: labelOf('Cost'),
    effect: labelOf('Effect'),
    blurb: labelOf('Blurb'),
  });
  const height = withBlurb ? 124 : 92;
  const row = plate('Move', 'card', tappable(listRow(height), behaviour, 0.98), [
    blank('Icon', fromLeft(14, (height - 72) / 2, 72, 72)),
    text('Name', '千钧棒', fromLeft(96, 8, 320, 42), { size: 30, brush: true, ...LEFT }),
    text('Cost', '法力 6', fromRight(22, 10, 180, 38), { size: 26, align: 'right' }),
    text('Effect', '单个敌人', across(96, 14, 46, 34), LEFT),
    text('Blurb', '', { ...across(96, 14, 78, 34), active: withBlurb }, { hue: 'muted', ...LEFT }),
  ]);
  return prefab(name, row);
}

export const MOVE_ROWS = [moveRow('DuelMoveRow', false), moveRow('MenuMoveRow', true)];

export function moveList(box: NodeOptions, row: 'DuelMoveRow' | 'MenuMoveRow'): NodeLayout {
  const behaviour = script('MoveList', {
    rowPrefab: asset.prefab(row),
    list: ref('List'),
    scroller: ref('Scroller', 'cc.ScrollView'),
    emptyNote: ref('Empty'),
  });
  return node('Moves', { ...box, components: [behaviour] }, [
    scroller({ widget: FILL }),
    phrase('Empty', 'duel.no_remedies', across(60, 60, 100, 120), { size: 28, hue: 'muted', wrap: true }),
  ]);
}
