import { STATUS_TERMS } from '../statuses';
import { BEAST_TERMS } from './beasts';
import { BAG_TERMS, INN_TERMS, KEY_TERMS, LEADER_TERMS } from './camp';
import { DAY_TRIAL_TERMS } from './dayTrial';
import { ENDING_TERMS } from './ending';
import { REBIRTH_TERMS } from './rebirth';
import { REHEARSAL_TERMS } from './rehearsal';
import { RELIC_TERMS } from './relics';
import { HERO_TERMS, ROAD_TERMS } from './road';
import { STAT_TERMS } from './stats';
import { USE_PHRASES } from './uses';
import { BASE_TERMS, STORY_TERMS, WILDS_TERMS } from './ventures';
import { VOW_TERMS } from './vows';

/** A term's first line is its name, and the rest its meaning. Its figures are in `data/help/figures.ts`. */
const TERMS = {
  ...ROAD_TERMS,
  ...STAT_TERMS,
  ...STATUS_TERMS,
  ...HERO_TERMS,
  ...REHEARSAL_TERMS,
  ...LEADER_TERMS,
  ...BAG_TERMS,
  ...INN_TERMS,
  ...REBIRTH_TERMS,
  ...RELIC_TERMS,
  ...VOW_TERMS,
  ...DAY_TRIAL_TERMS,
  ...ENDING_TERMS,
  ...STORY_TERMS,
  ...WILDS_TERMS,
  ...BASE_TERMS,
  ...BEAST_TERMS,
  ...KEY_TERMS,
};

export type TermId = keyof typeof TERMS;

export const HELP_PHRASES = {
  ...TERMS,
  ...USE_PHRASES,
  'help.title': ['问路', 'Handbook'],
  'help.contents': ['想问哪一样？', 'What would you like to know?'],
  'help.topic.road': ['西行', 'The road'],
  'help.topic.stats': ['属性', 'Stats'],
  'help.topic.statuses': ['状态', 'Statuses'],
  'help.topic.heroes': ['伙伴', 'Heroes'],
  'help.topic.rehearsal': ['演武与心魔', 'Rehearsal'],
  'help.topic.leader': ['行者', 'Wukong'],
  'help.topic.bag': ['装备', 'Gear'],
  'help.topic.inn': ['驿站', 'The Inn'],
  'help.topic.lives': ['轮回与东归', 'Lives'],
  'help.topic.story': ['伏魔', 'The story'],
  'help.topic.wilds': ['山野', 'The wilds'],
  'help.topic.base': ['洞府', 'The base'],
  'help.topic.beasts': ['天性与育种', 'Beasts'],
  'help.topic.features': ['何时开启', 'What opens when'],
  'help.topic.keys': ['按键', 'Keys and mouse'],
  'help.role': ['定位：{name}', 'Role: {name}'],
  'help.strategy': ['施法：{name}', 'Strategy: {name}'],
  'help.element': ['打属{other}的，伤害+{percent}%。', 'Deals +{percent}% damage to {other}.'],
  'help.condition': ['几回合内，{meaning}。', 'For some turns: {meaning}.'],
  'help.work': ['这门手艺用在：{posts}。', 'The aptitude for working at: {posts}.'],
  'help.trait': ['{does}。', 'A trait: {does}.'],
  'help.feature': ['{guide}。通过{stage}后开启。', '{guide}. Opens after {stage}.'],

  'credits.title': ['出处', 'Credits'],
  'credits.tale': [
    '故事\n取自《西游记》。文字、声音和其余图画，都是本作自己的。',
    "The tale\nAfter Journey to the West. The words, the sounds and all other pictures are the game's own.",
  ],
  'credits.icons': [
    '图标\nLorc、Delapouite、Skoll 及 game-icons.net 的其他作者，已改色、改大小。',
    'Icons\nBy Lorc, Delapouite, Skoll and others at game-icons.net, recoloured and resized.',
  ],
  'credits.fonts': [
    '字体\n只留用到的字。SIL Open Font License 1.1。',
    'Fonts\nSubset, under the SIL Open Font License 1.1.',
  ],
  'credits.code': ['程序', 'Code'],
  'credits.notices': [
    '许可全文\n见随游戏附上的 licences.txt，PixiJS 所用的库也在其中。',
    'The licences in full\nThey come with the game, in licences.txt, with those of the libraries inside PixiJS.',
  ],
} as const;
