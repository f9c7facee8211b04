import { STRATEGY_IDS } from '../../../../assets/scripts/data/effects';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { carrying, layout, node, ref, script } from '../../language';
import { choiceGrid, choiceHeading, heroChoice, plainChoice } from '../choices';
import { numbered } from '../parts';
import { closeButton, heading, popup, sectionBox } from '../popup';
import { labelOf, text } from '../text';

const strategies = STRATEGY_IDS.map((strategy) =>
  carrying(plainChoice(strategy), script('StrategyChoice', { strategy })),
);
/** One on the bench may wait for any of the party. */
const allies = numbered('Ally', BATTLE.partySize).map(heroChoice);

export const STRATEGY_POPUP = popup(
  script('StrategyPopup', {
    skillLabel: labelOf('SkillName'),
    strategies: STRATEGY_IDS.map((id) => ref(id, 'StrategyChoice')),
    hintLabel: labelOf('StrategyHint'),
    allySection: ref('Cue'),
    allies: allies.map(({ name }) => ref(name, 'Choice')),
  }),
  [
    heading('hero.strategy.title', closeButton('StrategyPopup')),
    text('SkillName', '孙行者 · 当头一棒', sectionBox(40), { size: 26, hue: 'muted' }),
    choiceGrid('Strategies', strategies),
    text('StrategyHint', '冷却一结束就施放。', sectionBox(68), { hue: 'jade', wrap: true }),
    node('Cue', { ...sectionBox(236), components: [layout({ type: 'column', resize: 'container' })] }, [
      choiceHeading('Hint', 'hero.strategy.after'),
      choiceGrid('Allies', allies),
    ]),
  ],
);
