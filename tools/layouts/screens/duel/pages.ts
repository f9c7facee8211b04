// The party, skills and items pages of the story's game menu. Each fills its parent.
import { PILGRIM_IDS, type PilgrimId } from '../../../../assets/scripts/data/duel/pilgrims';
import type { Hue } from '../../../../assets/scripts/data/palette';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { FILL, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { listRow } from '../panel';
import { across, blank, centred, fromLeft, heroPicture, picture, plate, tappable } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';
import { CARD_REFS, CARDS_HEIGHT, cardScript, EXP_SCRIPT, gauge, moveList, pilgrimCards, TINTS } from './parts';

const SHEET_HEIGHT = 250;

function stat(name: string, icon: string, x: number, tint: Hue): NodeLayout[] {
  return [
    picture(`${name}Icon`, icon, centred(x - 82, -46, 32), tint),
    text(name, name, centred(x + 22, -45, 164, 38), { size: 26, ...LEFT }),
  ];
}

function plainPilgrimSheet(id: PilgrimId, slot: number): NodeLayout {
  const behaviour = script('PilgrimSheet', {
    card: ref('.', 'PilgrimCard'),
    exp: ref('.', 'ExpBar'),
    attack: labelOf('Attack'),
    defence: labelOf('Defence'),
    speed: labelOf('Speed'),
    bonus: labelOf('Bonus'),
  });
  const box = { ...across(8, 8, 8 + slot * (SHEET_HEIGHT + 6), SHEET_HEIGHT), components: [EXP_SCRIPT, behaviour] };
  return plate(id, 'card', tappable(box, cardScript(id), 1), [
    blank('Portrait', centred(-246, 46, 124)),
    text('Name', '孙悟空', centred(-20, 88, 300, 48), { size: 36, brush: true, ...LEFT }),
    text('Level', '1 级', centred(236, 86, 140, 42), { size: 30, align: 'right' }),
    gauge('Hp', [-53, 40], 234, TINTS.hp),
    gauge('Mp', [189, 40], 234, TINTS.mp),
    gauge('Exp', [68, 2], 476, TINTS.exp),
    ...stat('Attack', 'icon_attack', -206, 'red'),
    ...stat('Defence', 'icon_defence', 0, 'jade'),
    ...stat('Speed', 'icon_speed', 220, 'amber'),
    text('Bonus', '装备', centred(0, -90, 612, 36), { hue: 'jade', ...LEFT }),
  ]);
}

const pilgrimSheet = part('PilgrimSheet', plainPilgrimSheet, 'wukong', 0);

export function partyPage(): NodeLayout {
  const noteTop = 8 + PILGRIM_IDS.length * (SHEET_HEIGHT + 6);
  return node('PartyPage', { widget: FILL }, [
    ...PILGRIM_IDS.map((id, slot) => pilgrimSheet(id, slot)),
    roadPerk(across(24, 24, noteTop, 72)),
    phrase('Note', 'duel.bonus_note', across(24, 24, noteTop + 76, 104), { hue: 'muted', wrap: true }),
  ]);
}

function roadPerk(box: NodeOptions): NodeLayout {
  const note = text('RoadPerk', '伏魔 1 级', box, { hue: 'jade', wrap: true, ...LEFT });
  return node('Perk', { widget: FILL, components: [script('RoadPerkNote', { label: labelOf('RoadPerk') })] }, [note]);
}

/** For the story's tab: what its levels give the road, and what they take from it. */
export function levelCards(): NodeLayout[] {
  const card = (name: string, hero: string, words: NodeLayout): NodeLayout =>
    plate(name, 'card', listRow(136), [heroPicture('Face', `portrait_${hero}`, fromLeft(16, 20, 96, 96)), words]);
  const box = across(124, 16, 10, 116);
  return [
    card('LevelsGive', 'wukong', roadPerk(box)),
    card('OwnLevels', 'tang_monk', phrase('Words', 'duel.bonus_note', box, { wrap: true, ...LEFT })),
  ];
}

function tendPage(name: string, hint: TextKey): NodeLayout {
  const behaviour = script(name, { cards: CARD_REFS, list: ref('Moves', 'MoveList') });
  return node(name, { widget: FILL, components: [behaviour] }, [
    pilgrimCards(8, 224),
    phrase('Hint', hint, across(16, 16, CARDS_HEIGHT + 12, 38), { hue: 'muted' }),
    moveList({ widget: { ...FILL, top: CARDS_HEIGHT + 54 } }, 'MenuMoveRow'),
  ]);
}

export function skillsPage(): NodeLayout {
  return tendPage('SkillsPage', 'duel.tend.skills');
}

export function remediesPage(): NodeLayout {
  return tendPage('RemediesPage', 'duel.tend.remedies');
}
