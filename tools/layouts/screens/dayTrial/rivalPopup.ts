import type { Hue } from '../../../../assets/scripts/data/palette';
import { asset, ref, script, type NodeLayout } from '../../language';
import { foeHeading } from '../road/foes';
import { enterTarget } from '../guide/landmarks';
import { centred, plate, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { actionBar, scroller } from '../scroller';
import { labelOf, phrase, prose, text } from '../text';
import { lentParty } from './parts';

function score(name: string, whose: 'theirs' | 'yours', x: number, hue: Hue): NodeLayout {
  return plate(name, 'card', centred(x, 0, 302, 132), [
    text('Score', '1532', centred(0, 18, 240, 80), { size: 64, hue }),
    phrase('Caption', `rival.${whose}`, centred(0, -38, 280, 34), { hue: 'muted' }),
  ]);
}

export const RIVAL_POPUP = popup(
  script('RivalPopup', {
    heading: ref('Foe', 'FoeHeading'),
    twistLabel: labelOf('Twist'),
    theirsLabel: labelOf('Theirs/Score'),
    yoursLabel: labelOf('Yours/Score'),
    verdictLabel: labelOf('Verdict'),
    outcomeLabel: labelOf('Outcome'),
    party: ref('Gear', 'LentParty'),
    watchButton: ref('Watch', 'TextButton'),
    replayPopup: asset.prefab('ReplayPopup'),
  }),
  [
    heading('rival.title', closeButton('RivalPopup')),
    scroller(sectionBox(900), [
      foeHeading(sectionBox(92), 0),
      prose('Twist', 'jade'),
      section('Scores', 136, [score('Theirs', 'theirs', -153, 'red'), score('Yours', 'yours', 153, 'jade')]),
      text('Verdict', '对方高120分。', { size: [596, 40] }, { size: 28, grow: true }),
      text('Outcome', '17秒取胜，5人没倒', sectionBox(44), { hue: 'muted' }),
      ...lentParty(false),
    ]),
    actionBar('RivalPopup', [enterTarget(textButton('Watch', centred(0, -10, 280, TOUCH)))]),
  ],
);
