import type { Hue } from '../../../../assets/scripts/data/palette';
import { SKILL_STARS } from '../../../../assets/scripts/data/recruit';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, carrying, layout, node, ref, script, type ComponentLayout, type NodeLayout } from '../../language';
import { choiceGrid, choiceHeading, heroChoice } from '../choices';
import {
  across,
  blank,
  fromLeft,
  fromRight,
  numbered,
  picture,
  plate,
  spriteOf,
  tag,
  textButton,
  TOUCH,
} from '../parts';
import { closeButton, popup, section, sectionBox } from '../popup';
import { starRow } from '../recruit/parts';
import { scroller, snugness } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';
import { heroBadge } from './cards';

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

const LINE_WIDTH = 560;

/** A card that is as tall as its lines. */
function card(name: string, frame: string, lines: NodeLayout[], ...components: ComponentLayout[]): NodeLayout {
  const column = layout({ type: 'column', resize: 'container', spacing: [0, 4], padding: { top: 12, bottom: 18 } });
  return plate(name, frame, { ...sectionBox(150), components: [column, ...components] }, lines);
}

function line(name: string, sample: string, hue?: Hue): NodeLayout {
  return text(name, sample, { size: [LINE_WIDTH, 32] }, { grow: true, hue, ...LEFT });
}

const facts = [
  text('Blurb', '在山下歇了五百年。', { size: [584, 66] }, { hue: 'muted', wrap: true, ...LEFT }),
  plate('Stats', 'card', sectionBox(176), [
    ...stat('Attack', 'icon_attack', 22, 14),
    ...stat('Hp', 'icon_hp', 252, 14),
    ...stat('Defence', 'icon_defence', 22, 50),
    ...stat('Speed', 'icon_speed', 252, 50),
    ...stat('SkillPower', 'icon_skill', 22, 90, 534),
    ...stat('Advantage', 'icon_might', 22, 124, 534),
    textButton('StatsButton', fromRight(10, 6, 124, TOUCH), { size: 24 }),
  ]),
  card('Skill', 'card_chosen', [
    node('Head', { size: [LINE_WIDTH, 52] }, [
      blank('SkillIcon', fromLeft(0, 0, 52, 52)),
      text('SkillName', '当头一棒', fromLeft(62, 4, 330, 44), { size: 34, brush: true, ...LEFT }),
      text('Cooldown', '冷却 8秒', fromRight(0, 8, 160, 36), { hue: 'muted', align: 'right' }),
    ]),
    line('SkillEffect', '对一名对手造成300%伤害'),
  ]),
];

const PAIRING_BLOCKS = ['1', '2'];

function pairingLine(block: string): NodeLayout[] {
  const rule = line(`Pairing${block}`, '趁晕打劫');
  const behaviour = script('PairingLine', { label: labelOf('.'), partnersLabel: labelOf(`Partners${block}`) });
  return [carrying(rule, behaviour), line(`Partners${block}`, '在队：土地公')];
}

const pairings = card(
  'Pairings',
  'card',
  [
    phrase('Title', 'hero.pairings.title', { size: [LINE_WIDTH, 44] }, { size: 34, ...LEFT }),
    ...PAIRING_BLOCKS.flatMap(pairingLine),
  ],
  script('HeroPairings', { lines: PAIRING_BLOCKS.map((block) => ref(`Pairing${block}`, 'PairingLine')) }),
);

const starSkills = SKILL_STARS.map((stars) => line(`StarSkill${String(stars)}`, '3星：还会治疗'));

const heroGrowth = script('HeroGrowth', {
  roleTag: ref('Role', 'Tag'),
  rolePerk: labelOf('RolePerk'),
  stars: ref('Stars', 'StarRow'),
  starPerk: labelOf('StarPerk'),
  rowPerk: labelOf('RowPerk'),
  starSkills: starSkills.map(({ name }) => labelOf(name)),
});

const growth = card(
  'Growth',
  'card',
  [
    node('Calling', sectionBox(66), [
      tag('Role', fromLeft(18, 16, 124, 34)),
      text('RolePerk', '冷却速度 +20%', across(150, 4, 0, 66), { wrap: true, ...LEFT }),
    ]),
    line('RowPerk', '站在后排：冷却速度 +25%'),
    node('Rank', sectionBox(66), [
      starRow(fromLeft(15, 16, 130, 34)),
      text('StarPerk', '每星：攻击 +10%', across(150, 12, 0, 66), { hue: 'amber', wrap: true, ...LEFT }),
    ]),
    ...starSkills,
  ],
  heroGrowth,
);

const companions = numbered('Companion', BATTLE.partySize - 1).map(heroChoice);
const page = scroller(sectionBox(660), [...facts, pairings, growth]);

export const HERO_POPUP = popup(
  script('HeroPopup', {
    badge: ref('Badge', 'HeroBadge'),
    standingLabel: labelOf('Standing'),
    sheet: ref('Scroller', 'HeroSheet'),
    pairings: ref('Pairings', 'HeroPairings'),
    growth: ref('Growth', 'HeroGrowth'),
    page: ref('Snugness', 'SnugScroller'),
    statsButton: ref('StatsButton', 'TextButton'),
    statsPopup: asset.prefab('StatsPopup'),
    gearButton: ref('GearButton', 'TextButton'),
    gearPopup: asset.prefab('GearPopup'),
    strategySection: ref('Strategies'),
    strategyButton: ref('StrategyButton', 'TextButton'),
    strategyPopup: asset.prefab('StrategyPopup'),
    swapSection: ref('Swap'),
    companions: companions.map(({ name }) => ref(name, 'Choice')),
  }),
  [
    section('Heading', 112, [
      heroBadge(12, 12),
      text('Standing', '1级', fromLeft(122, 68, 296, 36), { size: 26, hue: 'muted', ...LEFT }),
      textButton('GearButton', fromLeft(418, 14, 108, TOUCH), { size: 26 }),
      closeButton('HeroPopup'),
    ]),
    carrying(page, heroSheet),
    snugness(660),
    section('Strategies', TOUCH + 4, [
      phrase('Title', 'hero.strategy.title', fromLeft(8, 16, 200, 56), { size: 36, ...LEFT }),
      textButton('StrategyButton', fromRight(0, 2, 392, TOUCH), { size: 26 }),
    ]),
    node('Swap', { ...sectionBox(236), components: [layout({ type: 'column', resize: 'container' })] }, [
      choiceHeading('Hint', 'hero.swap.hint'),
      choiceGrid('Companions', companions),
    ]),
  ],
);
