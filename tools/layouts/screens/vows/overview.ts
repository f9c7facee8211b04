import { HABIT_IDS, VOW_IDS, VOW_TIERS, type VowId } from '../../../../assets/scripts/data/vows';
import { asset, FILL, node, part, ref, script, type NodeLayout } from '../../language';
import { helpButton } from '../help/buttons';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  meter,
  meterOf,
  numbered,
  picture,
  plate,
  spriteOf,
  tappable,
  textButton,
  TOUCH,
} from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { habitSwitch } from './parts';

const COLUMNS = 3;
const [CARD_WIDTH, CARD_HEIGHT] = [202, 172];
const PIPS = numbered('Pip', VOW_TIERS);

function plainVowCard(id: VowId, index: number): NodeLayout {
  const behaviour = script('VowCard', {
    vow: id,
    card: spriteOf('.'),
    picture: spriteOf('Picture'),
    nameLabel: labelOf('Name'),
    standingLabel: labelOf('Standing'),
    pips: PIPS.map(spriteOf),
  });
  const box = fromLeft(
    (index % COLUMNS) * (CARD_WIDTH + 1),
    Math.floor(index / COLUMNS) * CARD_HEIGHT,
    CARD_WIDTH,
    CARD_HEIGHT,
  );
  return plate(id, 'card', tappable(box, behaviour), [
    blank('Picture', centred(0, 32, 92)),
    ...PIPS.map((pip, tier) => picture(pip, 'pip', centred(70, 6 + tier * 26, 20))),
    text('Name', '不求医', centred(0, -29, 184, 38), { size: 30, brush: true }),
    text('Standing', '可发第1重', centred(0, -62, 188, 30)),
  ]);
}

const vowCard = part('VowCard', plainVowCard, VOW_IDS[0], 0);

const progress = script('VowProgress', {
  bound: ref('Bound'),
  free: ref('Free'),
  picture: spriteOf('Picture'),
  titleLabel: labelOf('Vow'),
  leftLabel: labelOf('Left'),
  bar: meterOf('Bar'),
  giveUpButton: ref('GiveUp', 'TextButton'),
});

const THIS_LIFE = plate('ThisLife', 'card_chosen', { ...sectionBox(148), components: [progress] }, [
  phrase('Free', 'vow.free', across(24, 24, 12, 124), { wrap: true, ...LEFT }),
  node('Bound', { widget: FILL, active: false }, [
    blank('Picture', fromLeft(14, 24, 100, 100)),
    text('Vow', '不求医 第1重', fromLeft(122, 18, 330, 42), { size: 28, hue: 'darkRed', ...LEFT }),
    text('Left', '离19-10还有12关', fromLeft(122, 60, 330, 34), LEFT),
    meter('Bar', 'bar', [-19, -42], 326, 'jade'),
    textButton('GiveUp', fromRight(16, 30, 132, TOUCH), { size: 26 }),
  ]),
]);

export const VOW_POPUP = popup(
  script('VowPopup', {
    nextLabel: labelOf('Next'),
    cards: VOW_IDS.map((id) => ref(id, 'VowCard')),
    habitsLabel: labelOf('HabitsCaption'),
    switches: HABIT_IDS.map((id) => ref(id, 'HabitSwitch')),
    tiersPopup: asset.prefab('VowTiersPopup'),
  }),
  [
    heading('feature.vows.name', closeButton('VowPopup'), helpButton('lives')),
    THIS_LIFE,
    text('Next', '来世：不发愿', sectionBox(42), { size: 28 }),
    section('Vows', Math.ceil(VOW_IDS.length / COLUMNS) * CARD_HEIGHT, VOW_IDS.map(vowCard)),
    text('HabitsCaption', '自动', sectionBox(34), { hue: 'muted' }),
    section(
      'Habits',
      92,
      HABIT_IDS.map((id, index) => habitSwitch(id, id, fromLeft(index * 153, 0, 149, 92))),
    ),
  ],
  {
    door: { feature: 'vows', icon: 'emblem_vows' },
    listeners: [script('VowAnnouncer', { keptPopup: asset.prefab('VowKeptPopup') })],
  },
);
