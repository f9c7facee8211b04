// The words from which skills, effects and bonuses are described.
import type { Action, BonusId, Condition, Target, Trigger } from '../effects';
import type { Phrase } from './phrase';

type Term =
  | `target.${Target}`
  | `action.${Exclude<Action['kind'], 'status'>}`
  | `trigger.${Trigger}`
  | `condition.${Exclude<Condition['if'], 'always'>}`
  | `bonus.${BonusId}`;

const TERMS: Record<Term, Phrase> = {
  'target.self': ['自身', 'self'],
  'target.allies': ['己方全体', 'all allies'],
  'target.weakest_ally': ['最伤的同伴', 'the weakest ally'],
  'target.foe': ['一名对手', 'one foe'],
  'target.foes': ['所有对手', 'all foes'],
  'target.weakest_foe': ['最伤的对手', 'the weakest foe'],
  'target.front_row': ['前排', 'the front row'],
  'target.back_foe': ['后排一人', 'one of the back row'],

  'action.maul': ['打掉{target}{percent}%生命', 'takes {percent}% HP off {target}'],
  'action.sap': ['无视防御，抽走{target}{percent}%生命', 'saps {percent}% HP from {target}, whatever the defence'],
  'action.burst': [
    '引爆{target}身上的{status}，一次发作{times}回',
    'bursts the {status} on {target}, {times} wounds at once',
  ],
  'action.damage': ['对{target}造成{percent}%伤害', 'hits {target} for {percent}% damage'],
  'action.heal': ['为{target}回复{percent}%生命', 'heals {target} for {percent}% HP'],
  'action.shield': ['给{target}加{percent}%生命的护盾', 'shields {target} for {percent}% HP'],
  'action.cleanse': ['解除{target}的不良状态', 'cleanses {target}'],
  'action.dispel': ['破除{target}的增益与护盾', 'strips buffs and shields from {target}'],
  'action.quicken': ['使{target}的冷却缩短{time}', 'takes {time} off cooldowns for {target}'],
  'action.revive': ['以{percent}%生命救起一名同伴', 'raises a fallen ally at {percent}% HP'],
  'action.summon': ['召来一名{percent}%生命的小妖', 'calls a minion with {percent}% HP'],
  'action.focus': ['棍势+{points}', 'adds {points} focus'],

  'trigger.fight_start': ['开战时', 'At the start'],
  'trigger.strike': ['出手时', 'On a strike'],
  'trigger.crit': ['暴击时', 'On a crit'],
  'trigger.hit_taken': ['受击时', 'When hit'],
  'trigger.kill': ['击倒对手时', 'On a kill'],
  'trigger.ally_fell': ['同伴倒下时', 'When an ally falls'],
  'trigger.cast': ['施法时', 'On casting'],
  'trigger.foe_cast': ['对手施法时', 'When a foe casts'],
  'trigger.shield_broken': ['己方护盾被打破时', "When an ally's shield breaks"],
  'trigger.cut_short': ['蓄力被打断时', 'When cut short'],
  'trigger.second': ['每秒', 'Each second'],
  'trigger.heavy_blow': ['重击时', 'On a heavy blow'],
  'trigger.sip': ['饮酒时', 'On a sip'],

  'condition.boss': ['{occasion}，若对手是妖王', '{occasion}, against a boss'],
  'condition.self_below': ['{occasion}，若生命低于{percent}%', '{occasion}, under {percent}% HP'],
  'condition.ally_below': ['{occasion}，若己方有人低于{percent}%', '{occasion}, with an ally under {percent}%'],
  'condition.foe_below': ['{occasion}，若有对手低于{percent}%', '{occasion}, with a foe under {percent}%'],
  'condition.pack_above': ['{occasion}，若成群之敌高于{percent}%', '{occasion}, on a pack above {percent}%'],
  'condition.no_boss_below': ['{occasion}，除非妖王低于{percent}%', '{occasion}, but not on a boss under {percent}%'],
  'condition.self_has': ['{occasion}，若自身带着{status}', '{occasion}, if under {status}'],
  'condition.foe_has': ['{occasion}，若对手带着{status}', '{occasion}, on a foe with {status}'],
  'condition.minions': ['{occasion}，若还有小妖', '{occasion}, while a minion stands'],
  'condition.foe_unshielded': ['{occasion}，若对手没有护盾', '{occasion}, on a foe with no shield'],
  'condition.advantage': ['{occasion}，若五行克制对手', '{occasion}, with the better element'],

  'bonus.attack': ['攻击 {value}%', 'Attack {value}%'],
  'bonus.hp': ['生命 {value}%', 'HP {value}%'],
  'bonus.defence': ['防御 {value}', 'Defence {value}'],
  'bonus.speed': ['攻速 {value}%', 'Speed {value}%'],
  'bonus.crit': ['暴击率 {value}%', 'Crit chance {value}%'],
  'bonus.critDamage': ['暴击伤害 {value}%', 'Crit damage {value}%'],
  'bonus.skill': ['技能威力 {value}%', 'Skill strength {value}%'],
  'bonus.cooldown': ['冷却速度 {value}%', 'Skill recovery {value}%'],
  'bonus.bossDamage': ['对妖王伤害 {value}%', 'Boss damage {value}%'],
  'bonus.gold': ['每秒收益 {value}%', 'Income {value}%'],
  'bonus.bounty': ['战斗灵韵 {value}%', 'Battle gold {value}%'],
  'bonus.exp': ['经验 {value}%', 'EXP {value}%'],
  'bonus.drop': ['掉落率 {value}%', 'Drop rate {value}%'],
  'bonus.focus': ['棍势积攒 {value}%', 'Focus gain {value}%'],
  'bonus.heavyBlow': ['重击伤害 {value}%', 'Heavy blow {value}%'],
  'bonus.sips': ['酒量 {value}口', 'Sips {value}'],
  'bonus.sipHeal': ['每口回复 {value}%', 'Sip healing {value}%'],
};

export const EFFECT_PHRASES = {
  ...TERMS,
  // A Chinese line may break anywhere, even between a number and its sign.
  'effect.and_then': ['{first}；\n{second}', '{first}; {second}'],
  'effect.and_below': ['{first}；\n{second}', '{first};\n{second}'],
  'effect.and': ['{first}；{second}', '{first}; {second}'],
  'effect.list': ['{first}，{second}', '{first}, {second}'],
  'effect.hits': ['{action}（算{hits}下）', '{action} ({hits} hits)'],
  'effect.doses': ['{action}，可叠{doses}层', '{action}, up to {doses} doses'],
  'effect.star': ['{stars}星：还会{action}', '{stars} stars: also {action}'],
  'effect.pairing': ['{name}：{effect}。搭档：{partners}', '{name}. {effect}. With {partners}'],
  'effect.sets_up': ['可为{heroes}起手', 'Sets up {heroes}'],
  'effect.pairing_of': ['{hero}的{name}', '{name} for {hero}'],
  'source.front_row': ['站在前排', 'In the front row'],
  'source.back_row': ['站在后排', 'In the back row'],
  'source.story': ['剧情历练', 'Story levels'],
  'source.codex': ['灵兽图鉴', 'The codex'],
  'effect.every': ['每{time}', 'Every {time}'],
  'effect.chance': ['{occasion}（{percent}%）', '{occasion} ({percent}%)'],
  'effect.sentence': ['{occasion}：{actions}', '{occasion}: {actions}'],
  'effect.skill': ['技能改为：{actions}', 'The skill now {actions}'],
} as const;
