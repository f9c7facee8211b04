// A party on trial, with a column of figures for each hero.
import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { part, progressBar, ref, script, type NodeLayout } from '../../language';
import { blank, centred, meterOf, numbered, picture, plate, spriteOf, tappable } from '../parts';
import { section } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';

export const PLACES = numbered('Place', BATTLE.partySize);
export const [KEY_WIDTH, PITCH, COLUMN_HEIGHT, BAR_WIDTH] = [78, 106, 258, 80];
/** Of each line of figures, from the middle of a column. */
const LINES = { damage: 12, healing: -32, falls: -72 };

/** As on the battlefield, the front row is on the right. */
export function columnX(place: number): number {
  return KEY_WIDTH / 2 + ((BATTLE.partySize - 1) / 2 - place) * PITCH;
}

/** On a pale track: a share of nothing must not look like a full bar. */
function shareBar(name: string, y: number, hue: Hue): NodeLayout {
  const bar = progressBar({ bar: ref('Fill'), mode: 'horizontal', length: BAR_WIDTH });
  const fill = plate(
    'Fill',
    'solid',
    { ...centred(-BAR_WIDTH / 2, 0, BAR_WIDTH, 8), anchor: [0, 0.5] },
    [],
    PALETTE[hue],
  );
  return plate(name, 'solid', { ...centred(0, y - 20, BAR_WIDTH, 8), components: [bar] }, [fill], '#e9dec4');
}

function plainColumn(name: string, place: number): NodeLayout {
  const behaviour = script('HeroColumn', {
    card: spriteOf('.'),
    portrait: spriteOf('Portrait'),
    damageBar: meterOf('DamageBar'),
    damageLabel: labelOf('Damage'),
    healingBar: meterOf('HealingBar'),
    healingLabel: labelOf('Healing'),
    fallsLabel: labelOf('Falls'),
    fallTimeLabel: labelOf('FallTime'),
  });
  return plate(name, 'card', tappable(centred(columnX(place), -18, PITCH, COLUMN_HEIGHT), behaviour), [
    blank('Portrait', centred(0, 76, 88)),
    shareBar('DamageBar', LINES.damage, 'red'),
    shareBar('HealingBar', LINES.healing, 'jade'),
    text('Damage', '34%', centred(0, LINES.damage, 92, 32)),
    text('Healing', '12%', centred(0, LINES.healing, 92, 32)),
    text('Falls', '80%', centred(0, LINES.falls - 4, 92, 32)),
    text('FallTime', '第12秒', centred(0, LINES.falls - 31, 98, 32), { hue: 'red' }),
  ]);
}

const column = part('HeroColumn', plainColumn, 'Place', 0);

function rowName(name: string, key: TextKey, first: number, last: number, hue: Hue): NodeLayout {
  const box = centred((columnX(first) + columnX(last)) / 2, 130, (last - first + 1) * PITCH - 6, 34);
  return plate(name, 'tag', box, [phrase('Word', key, centred(0, 1, 160, 32), { hue: 'cream' })], PALETTE[hue]);
}

/** With a mark that says so, if a tap on a hero changes him. */
export function partyColumns(canChange: boolean): NodeLayout {
  return section('Party', COLUMN_HEIGHT + 36, [
    rowName('FrontRow', 'rehearsal.front', 0, BATTLE.frontRow - 1, 'darkRed'),
    rowName('BackRow', 'rehearsal.back', BATTLE.frontRow, BATTLE.partySize - 1, 'muted'),
    ...(canChange ? [picture('Swap', 'icon_swap', centred(KEY_WIDTH / 2 - 306, 58, 40), 'muted')] : []),
    ...(['damage', 'healing', 'falls'] as const).map((line) =>
      phrase(line, `rehearsal.${line}`, centred(KEY_WIDTH / 2 - 304, LINES[line] - 22, KEY_WIDTH, 34), {
        hue: 'muted',
        ...LEFT,
      }),
    ),
    ...PLACES.map(column),
  ]);
}
