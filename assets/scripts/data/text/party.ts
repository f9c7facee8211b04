import type { StrategyId } from '../effects';
import type { ElementId } from '../elements';
import type { RarityId } from '../heroes';
import type { RoleId } from '../roles';
import type { Phrase } from './phrase';

type Term =
  | `rarity.${RarityId}`
  | `role.${RoleId}`
  | `element.${ElementId}`
  | `strategy.${StrategyId}`
  | `strategy.${StrategyId}.hint`;

const TERMS: Record<Term, Phrase> = {
  'rarity.common': ['普通', 'Common'],
  'rarity.rare': ['稀有', 'Rare'],
  'rarity.epic': ['史诗', 'Epic'],
  'rarity.legend': ['传说', 'Legend'],

  'role.striker': ['先锋', 'Striker'],
  'role.guardian': ['护法', 'Guardian'],
  'role.healer': ['医者', 'Healer'],
  'role.trickster': ['术士', 'Trickster'],
  'role.herald': ['军师', 'Herald'],

  'element.metal': ['金', 'Metal'],
  'element.wood': ['木', 'Wood'],
  'element.water': ['水', 'Water'],
  'element.fire': ['火', 'Fire'],
  'element.earth': ['土', 'Earth'],

  'strategy.when_ready': ['就绪即放', 'When ready'],
  'strategy.when_ready.hint': ['冷却一结束就施放。', 'Casts as soon as the cooldown is over.'],
  'strategy.bosses_first': ['妖王优先', 'Bosses first'],
  'strategy.bosses_first.hint': ['普通关卡不放，留着对付妖王。', 'Saves the skill for boss fights.'],
  'strategy.ally_hurt': ['队友告急', 'Ally hurt'],
  'strategy.ally_hurt.hint': ['有人生命低于50%时施放。', 'Casts when an ally is under 50% HP.'],
  'strategy.pack': ['成群之敌', 'On a pack'],
  'strategy.pack.hint': [
    '一群敌人（护卫也算）生命高于70%时施放。',
    "Casts on a pack, or a boss's guards, above 70% HP.",
  ],
  'strategy.wind_up': ['见招拆招', 'On a wind-up'],
  'strategy.wind_up.hint': [
    '只在妖王蓄力时施放，适合眩晕和封口。',
    'Casts only while a boss winds up. Suits stuns and silence.',
  ],
  'strategy.after_ally': ['紧随其后', 'After an ally'],
  'strategy.after_ally.hint': [
    '等指定的同伴施法后再放，适合连携。',
    'Waits for one ally to cast first. Suits pairings.',
  ],
  'strategy.opening': ['先声夺人', 'Opening'],
  'strategy.opening.hint': [
    '普通关卡照常施放；妖王生命高于50%才放。',
    'Always on ordinary stages; on a boss, only above 50% HP.',
  ],
};

export const PARTY_PHRASES = {
  ...TERMS,

  'train.title': ['修炼', 'Train'],
  'train.all.title': ['全员修炼', 'Train all'],
  'train.levels': ['修炼 +{levels}', 'Train +{levels}'],
  'train.amount': ['×{amount}', '×{amount}'],
  'train.amount.max': ['最多', 'Max'],
  'train.missing': ['还差 {missing}', 'Need {missing}'],
  'train.gain': ['总伤{percent}%', 'DPS {percent}%'],
  'train.bonus': ['收益 +{percent}%', 'Income +{percent}%'],
  'share.meaning': ['新得的灵韵，自动修炼分走：', "Auto's share of what you earn:"],
  'share.split': ['它攒了{fund}，留给你{rest}', 'It has {fund}, and leaves you {rest}'],
  'refusal.no_such_share': ['没有这一档', 'That is not one of the shares'],
  'train.auto.on': ['自动 开', 'Auto on'],
  'train.auto.held': ['你在这里时，自动修炼不动灵韵', 'Auto-train waits while you are here'],
  'train.auto.off': ['自动 关', 'Auto off'],
  'train.tip': ['长按按钮可连续修炼，点头像可看详情', 'Hold a button to keep training. Tap a hero for more.'],

  'party.title': ['队伍', 'Party'],
  'party.tip': ['点开一位，可看技能、改策略', 'Tap a hero for skills and strategy'],
  'party.benched': ['候补：把头像拖上去，或点开换人', 'On the bench: drag a face up, or tap'],
  'party.howto': ['拖动头像换位，或点上面的位置选人', 'Drag a face to a place, or tap a place to fill it'],
  'party.strongest': ['一键\n最强', 'Field the\nstrongest'],
  'party.unmet': ['尚未结识', 'Not yet met'],

  'place.front': ['前排：挨打多', 'Front: gets hit'],
  'place.back': ['后排：少挨打', 'Back: mostly spared'],
  'place.front.title': ['谁站前排', 'Who Goes in Front?'],
  'place.back.title': ['谁站后排', 'Who Goes Behind?'],
  'place.front.meaning': [
    '前排挨的打最多，宜派皮厚的。\n这个位置的{level}级和装备，谁来归谁。',
    'The front takes most blows.\nLv {level} and the gear stay with the place.',
  ],
  'place.back.meaning': [
    '后排少挨打，只是有的妖王手长。\n这个位置的{level}级和装备，谁来归谁。',
    'Few blows reach the back.\nLv {level} and the gear stay with the place.',
  ],
  'place.trade': ['互换位置', 'Trade places'],
  'place.bench': ['候补上阵', 'From the bench'],
  'place.leader': ['行者不坐冷板凳。先给他换个位置。', 'Wukong does not do benches. Move him first.'],
  'choice.chosen': ['现在如此', 'As it is now'],

  'elements.title': ['五行相克', 'The Five Elements'],
  'elements.rule': [
    '顺着箭头打，伤害+{percent}%。妖怪也懂这个。',
    'A blow along an arrow deals +{percent}% damage. The demons know this too.',
  ],
  'elements.ahead': [
    '眼前的{enemy}属{element}，宜派属{counter}的上阵。',
    '{enemy} is {element}: field {counter} heroes.',
  ],

  'stats.title': ['属性明细', 'Stats by Source'],
  'stats.base': ['本身（{level}级）', 'Own, at Lv {level}'],
  'stats.kind.role': ['定位', 'Role'],
  'stats.kind.stars': ['星级', 'Stars'],
  'stats.kind.talents': ['道行与天赋', 'Level and talents'],
  'stats.kind.gear': ['装备', 'Gear'],
  'stats.kind.story': ['剧情历练', 'Story levels'],
  'stats.kind.codex': ['灵兽图鉴', 'The codex'],
  'stats.kind.boons': ['福报', 'Boons'],
  'stats.kind.vows': ['愿力', 'Vows'],
  'stats.kind.relics': ['法宝', 'Relics'],
  'stats.kind.incense': ['上香', 'Incense'],
  'stats.kind.tonics': ['药效', 'Tonics'],
  'stats.rule': ['同类来源相加，各类之间相乘', 'Bonuses add within a kind, and kinds multiply'],
  'stats.effects': ['被动', 'Passives'],
  'stats.effect': ['【{source}】{effect}', '{source}. {effect}'],
  'stats.attack': ['攻击', 'Attack'],
  'stats.hp': ['生命', 'HP'],
  'stats.defence': ['防御', 'Defence'],
  'stats.speed': ['每秒出手', 'Strikes a second'],
  'stats.crit': ['暴击率', 'Crit chance'],
  'stats.critDamage': ['暴击伤害', 'Crit damage'],
  'stats.skill': ['技能威力', 'Skill strength'],
  'stats.cooldown': ['技能冷却', 'Skill cooldown'],

  'hero.level': ['{level}级', 'Lv {level}'],
  'hero.joins': ['通过 {stage} 后加入', 'Joins after {stage}'],
  'hero.level.taken': ['上阵即为{level}级', 'Lv {level} on stepping in'],
  'hero.details': ['明细', 'Details'],
  'hero.gear': ['装备', 'Gear'],
  'hero.recruited': ['可在驿站招贤获得', 'Recruit at the inn'],
  'hero.advantage': ['属{element}，对{beaten}伤害+50%', '{element}: +50% damage to {beaten}'],
  'hero.attack': ['攻击 {value}', 'Attack {value}'],
  'hero.hp': ['生命 {value}', 'HP {value}'],
  'hero.defence': ['防御 {value}', 'Defence {value}'],
  'hero.speed': ['攻速 {value}/秒', 'Speed {value}/s'],
  'hero.skill_power': [
    '法力 {value}：技能伤害、治疗、护盾+{percent}%',
    'Skill power {value}: skill strength +{percent}%',
  ],
  'hero.cooldown': ['冷却 {time}', 'Every {time}'],
  'hero.strategy.title': ['何时施放', 'When to cast'],
  'hero.strategy.after': ['或者，等这一位施法之后', 'Or right after this ally casts'],
  'strategy.after': ['紧随{hero}', 'After {hero}'],
  'strategy.no_cue': ['要等的人不在队里，只好就绪即放。', 'The one to wait for is not here, so it casts when ready.'],
  'hero.pairings.title': ['连携', 'Pairings'],
  'hero.partners': ['在队里：{heroes}', 'In the party: {heroes}'],
  'hero.no_partner': ['眼下一位也不在队里', 'None of them is in the party'],
  'hero.swap.hint': ['换下谁？等级和装备都交给新人', 'Replace whom? Level and gear pass on'],

  'refusal.no_such_hero': ['没有这号人物', 'There is no such hero'],
  'refusal.hero_repeated': ['一个人站不了两个位置', 'One hero cannot stand in two places'],
  'refusal.wrong_party_size': ['每个位置要有一位，不多不少', 'Name one hero for each place, no more and no fewer'],
  'refusal.parties_fixed': ['二队正在渡劫，打完再换人', 'The second party is out. Change heroes afterwards'],
  'refusal.already_strongest': ['论蛮力，已是最强的一队', 'For brute force, this is already the best'],

  'toast.joined': ['{hero}加入了队伍', '{hero} joins the party'],
  'toast.benched': ['{hero}来了，可在队伍页换上阵', '{hero} has come: swap in from Party'],
  'toast.strongest': ['最能打的上了，没看对手是谁', 'The strongest are in. Nobody looked at the foe'],
  'toast.swapped': ['{incoming}换下了{outgoing}', '{incoming} steps in for {outgoing}'],
} as const;
