import { STRATEGY_IDS } from '../../../assets/scripts/data/effects';
import { BATTLE } from '../../../assets/scripts/data/tuning';
import { asset, node, ref, script, sprite, type NodeLayout } from '../language';
import { heroBadge } from './heroCards';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  picture,
  plate,
  spriteOf,
  tag,
  tappable,
  textButton,
  TOUCH,
} from './parts';
import { closeButton, popup, section, sectionBox } from './popup';
import { starRow } from './recruit/parts';
import { labelOf, LEFT, phrase, text } from './text';

function stat(name: string, icon: string, left: number, top: number, width = 186): NodeLayout[] {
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

const facts = node('Facts', { ...sectionBox(400), components: [heroSheet] }, [
  text('Blurb', '在山下歇了五百年。', across(12, 12, 0, 66), { hue: 'muted', wrap: true, ...LEFT }),
  plate('Stats', 'card', across(0, 0, 68, 176), [
    ...stat('Attack', 'icon_attack', 22, 14),
    ...stat('Hp', 'icon_hp', 252, 14),
    ...stat('Defence', 'icon_defence', 22, 50),
    ...stat('Speed', 'icon_speed', 252, 50),
    ...stat('SkillPower', 'icon_skill', 22, 90, 534),
    ...stat('Advantage', 'icon_might', 22, 124, 534),
    textButton('StatsButton', fromRight(10, 6, 124, TOUCH), { size: 24 }),
  ]),
  plate('Skill', 'card_chosen', across(0, 0, 246, 154), [
    blank('SkillIcon', fromLeft(18, 40, 72, 72)),
    text('SkillName', '当头一棒', fromLeft(102, 6, 310, 44), { size: 34, brush: true, ...LEFT }),
    text('Cooldown', '冷却 8秒', fromRight(24, 12, 160, 36), { hue: 'muted', align: 'right' }),
    text('SkillEffect', '对一名对手造成300%伤害', across(102, 16, 46, 98), { wrap: true, ...LEFT }),
  ]),
]);

const heroGrowth = script('HeroGrowth', {
  roleTag: ref('Role', 'Tag'),
  rolePerk: labelOf('RolePerk'),
  stars: ref('Stars', 'StarRow'),
  starPerk: labelOf('StarPerk'),
});

const growth = plate('Growth', 'card', { ...sectionBox(162), components: [heroGrowth] }, [
  tag('Role', fromLeft(18, 28, 124, 34)),
  text('RolePerk', '冷却速度 +20%', across(150, 4, 12, 66), { wrap: true, ...LEFT }),
  starRow(fromLeft(15, 98, 130, 34)),
  text('StarPerk', '每星：攻击 +10%', across(150, 12, 82, 66), { hue: 'amber', wrap: true, ...LEFT }),
]);

const strategies = STRATEGY_IDS.map((id, index) =>
  textButton(id, fromLeft(((index + 1) % 3) * 204, Math.floor((index + 1) / 3) * 92 + 4, 200, TOUCH), { size: 26 }),
);

const companions = Array.from({ length: BATTLE.partySize - 1 }, (_, index) =>
  node(
    `Companion${String(index + 1)}`,
    tappable({ ...fromLeft(204 + index * 102, 4, 98, 98), components: [sprite(null)] }),
    [tag(`Level${String(index + 1)}`, centred(0, -40, 100, 30))],
  ),
);

export const HERO_POPUP = popup(
  script('HeroPopup', {
    badge: ref('Badge', 'HeroBadge'),
    standingLabel: labelOf('Standing'),
    sheet: ref('Facts', 'HeroSheet'),
    growth: ref('Growth', 'HeroGrowth'),
    statsButton: ref('StatsButton', 'TextButton'),
    statsPopup: asset.prefab('StatsPopup'),
    gearButton: ref('GearButton', 'TextButton'),
    gearPopup: asset.prefab('GearPopup'),
    strategySection: ref('Strategies'),
    strategies: strategies.map(({ name }) => ref(name, 'TextButton')),
    strategyHint: labelOf('StrategyHint'),
    swapSection: ref('Swap'),
    companions: companions.map(({ name }) => spriteOf(name)),
    companionLevels: companions.map(({ children }) => ref(children[0].name, 'Tag')),
  }),
  [
    section('Heading', 112, [
      heroBadge(12, 12),
      text('Standing', '1级', fromLeft(122, 68, 296, 36), { size: 26, hue: 'muted', ...LEFT }),
      textButton('GearButton', fromLeft(418, 14, 108, TOUCH), { size: 26 }),
      closeButton('HeroPopup'),
    ]),
    facts,
    growth,
    section('Strategies', 252, [
      phrase('Title', 'hero.strategy.title', fromLeft(8, 18, 186, 56), { size: 36 }),
      ...strategies,
      text('StrategyHint', '冷却一结束就施放。', across(12, 12, 186, 66), { hue: 'jade', wrap: true }),
    ]),
    section('Swap', 142, [
      phrase('Title', 'hero.swap.title', fromLeft(8, 24, 186, 56), { size: 36 }),
      ...companions,
      phrase('Hint', 'hero.swap.hint', across(12, 12, 110, 34), { hue: 'jade' }),
    ]),
  ],
);
