// What lies over the map while the party walks.
import { PILGRIM_IDS } from '../../../../assets/scripts/data/duel/pilgrims';
import { blockInput, FILL, node, ref, script, type NodeLayout } from '../../language';
import {
  across,
  centred,
  fromLeft,
  fromRight,
  heroPicture,
  meter,
  meterOf,
  picture,
  plate,
  spriteOf,
  tappable,
  textButton,
  textButtonOf,
  TOUCH,
} from '../parts';
import { labelOf, LEFT, text } from '../text';
import { mark, stick } from '../world';
import { purse } from './parts';

const barButton = (name: string, icon: string, side: 'left' | 'right'): NodeLayout =>
  node(name, tappable({ size: [TOUCH, TOUCH], widget: { [side]: 0, top: 0 } }), [
    picture('Icon', icon, centred(0, 0, 48), 'brass'),
  ]);

const member = (id: string, slot: number): NodeLayout =>
  node(
    id,
    {
      at: [(slot - 1) * 74, 0],
      components: [script('PilgrimHealth', { pilgrim: id, hpBar: meterOf(`Party/${id}/Hp`) })],
    },
    [heroPicture('Portrait', `portrait_${id}`, centred(0, 8, 66)), meter('Hp', 'thin', [0, -32], 66, 'healthy')],
  );

const hud = script('StoryHud', {
  placeLabel: labelOf('Place'),
  questLabel: labelOf('Quest'),
  goalLabel: labelOf('Goal'),
  backButton: ref('Back', 'GameButton'),
  menuButton: ref('Party', 'GameButton'),
  journalButton: ref('Journal', 'GameButton'),
});

const explorer = script('Explorer', {
  map: ref('Map', 'MapView'),
  stick: ref('Stick', 'Stick'),
  useButton: textButtonOf('Use'),
  spotPlate: ref('SpotPlate'),
  spotLabel: labelOf('Spot'),
  leadButton: textButtonOf('Lead'),
});

const sign = script('MazeSign', { plate: ref('MazeSign'), icon: spriteOf('MazeIcon'), ruleLabel: labelOf('MazeRule') });

/** Of the tracker only the paper fades, so that the goal can still be read. */
export const BANNERS = ['Tracker/Paper', 'MazeSign', 'SpotPlate'].map((name) =>
  ref(`Exploring/${name}`, 'cc.UIOpacity'),
);

export const EXPLORING = node('Exploring', { widget: FILL, active: false, components: [explorer, hud, sign] }, [
  node('Tracker', { ...across(12, 12, 96, 96), components: [blockInput()] }, [
    plate('Paper', 'card', { widget: FILL, opacity: 255 }),
    mark('Mark', 'quest', fromLeft(14, 22, 48, 48)),
    text('Quest', '房顶上的牛', across(70, 16, 8, 42), { size: 32, brush: true, hue: 'darkRed', ...LEFT }),
    text('Goal', '去找高太公', across(70, 16, 48, 36), { size: 26, ...LEFT }),
  ]),
  plate('MazeSign', 'purse', { ...across(12, 12, 196, 56), opacity: 255, active: false }, [
    mark('MazeIcon', 'quest', { at: [-304, 0] }),
    text('MazeRule', '干涸', across(80, 16, 9, 36), { size: 26, hue: 'gold', ...LEFT }),
  ]),
  plate('TopBar', 'top_bar', { ...across(0, 0, 0, 92), components: [blockInput()] }, [
    barButton('Back', 'icon_left', 'left'),
    text('Place', '高老庄', across(TOUCH, 280, 14, 58), { size: 42, brush: true, hue: 'gold', ...LEFT }),
    purse(fromRight(TOUCH + 4, 18, 0, 0)),
    barButton('Journal', 'icon_bag', 'right'),
  ]),
  stick({ left: 20, bottom: 24 }),
  plate('Party', 'purse', tappable({ size: [244, 100], widget: { centreX: 0, bottom: 24 } }), PILGRIM_IDS.map(member)),
  plate('SpotPlate', 'purse', { size: [300, 52], widget: { right: 20, bottom: 244 }, opacity: 255 }, [
    text('Spot', '高太公', centred(0, 2, 280, 38), { hue: 'gold' }),
  ]),
  textButton('Use', { size: [196, 104], widget: { right: 20, bottom: 136 } }, { size: 34 }),
  textButton('Lead', { size: [196, 100], widget: { right: 20, bottom: 24 } }, { size: 32 }),
]);
