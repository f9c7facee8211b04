import { STRATEGY_IDS } from '../../../assets/scripts/data/effects';
import { BATTLE } from '../../../assets/scripts/data/tuning';
import { node, ref, script, type NodeLayout } from '../language';
import { heroBadge } from './heroCards';
import { across, blank, fromLeft, fromRight, picture, plate, spriteOf, tappable, textButton, TOUCH } from './parts';
import { closeButton, popup, section, sectionBox } from './popup';
import { labelOf, LEFT, phrase, text } from './text';

function stat(name: string, icon: string, left: number, top: number, width = 240): NodeLayout[] {
  return [
    picture(`${name}Icon`, icon, fromLeft(left, top + 4, 28, 28), 'darkRed'),
    text(name, name, fromLeft(left + 36, top, width, 36), LEFT),
  ];
}

const heroSheet = script('HeroSheet', {
  blurb: labelOf('Blurb'),
  advantage: labelOf('Advantage'),
  attack: labelOf('Attack'),
  hp: labelOf('Hp'),
  defence: labelOf('Defence'),
  speed: labelOf('Speed'),
  skillPower: labelOf('SkillPower'),
  skillIcon: spriteOf('SkillIcon'),
  skillName: labelOf('SkillName'),
  cooldown: labelOf('Cooldown'),
  skillEffect: labelOf('SkillEffect'),
});

const facts = node('Facts', { ...sectionBox(384), components: [heroSheet] }, [
  text('Blurb', '在山下歇了五百年。', across(12, 12, 0, 66), { hue: 'muted', wrap: true, ...LEFT }),
  plate('Stats', 'card', across(0, 0, 70, 176), [
    ...stat('Attack', 'icon_attack', 22, 14),
    ...stat('Hp', 'icon_hp', 300, 14),
    ...stat('Defence', 'icon_defence', 22, 50),
    ...stat('Speed', 'icon_speed', 300, 50),
    ...stat('SkillPower', 'icon_skill', 22, 86, 534),
    ...stat('Advantage', 'icon_might', 22, 122, 534),
  ]),
  plate('Skill', 'card_chosen', across(0, 0, 250, 134), [
    blank('SkillIcon', fromLeft(18, 28, 72, 72)),
    text('SkillName', '当头一棒', fromLeft(102, 10, 310, 46), { size: 34, brush: true, ...LEFT }),
    text('Cooldown', '冷却 8秒', fromRight(24, 16, 160, 36), { hue: 'muted', align: 'right' }),
    text('SkillEffect', '对一名对手造成300%伤害', across(102, 20, 54, 66), { wrap: true, ...LEFT }),
  ]),
]);

const strategies = STRATEGY_IDS.map((id, index) =>
  textButton(id, fromLeft(((index + 1) % 3) * 204, Math.floor((index + 1) / 3) * 92 + 4, 200, TOUCH), { size: 26 }),
);

const companions = Array.from({ length: BATTLE.partySize - 1 }, (_, index) =>
  blank(`Companion${String(index + 1)}`, tappable(fromLeft(204 + index * 102, 14, 98, 98))),
);

export const HERO_POPUP = popup(
  script('HeroPopup', {
    badge: ref('Badge', 'HeroBadge'),
    standingLabel: labelOf('Standing'),
    sheet: ref('Facts', 'HeroSheet'),
    strategySection: ref('Strategies'),
    strategies: strategies.map(({ name }) => ref(name, 'TextButton')),
    strategyHint: labelOf('StrategyHint'),
    swapSection: ref('Swap'),
    companions: companions.map(({ name }) => spriteOf(name)),
  }),
  [
    section('Heading', 112, [
      heroBadge(12, 12),
      text('Standing', '1级', fromLeft(122, 68, 400, 36), { size: 26, hue: 'muted', ...LEFT }),
      closeButton('HeroPopup'),
    ]),
    facts,
    section('Strategies', 252, [
      phrase('Title', 'hero.strategy.title', fromLeft(8, 18, 186, 56), { size: 36 }),
      ...strategies,
      text('StrategyHint', '冷却一结束就施放。', across(12, 12, 186, 66), { hue: 'jade', wrap: true }),
    ]),
    section('Swap', 156, [
      phrase('Title', 'hero.swap.title', fromLeft(8, 34, 186, 56), { size: 36 }),
      ...companions,
      phrase('Hint', 'hero.swap.hint', across(24, 24, 116, 36), { hue: 'jade' }),
    ]),
  ],
);
