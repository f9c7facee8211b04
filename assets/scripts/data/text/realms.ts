import type { BoonId } from '../boons';
import type { RealmId, TierId } from '../realms';
import type { Phrase } from './phrase';

type Term = `realm.${RealmId}.${'name' | 'blurb'}` | `tier.${TierId}.title` | `boon.${BoonId}.${'name' | 'blurb'}`;

const TERMS: Record<Term, Phrase> = {
  'realm.breath.name': ['炼气', 'Breath'],
  'realm.breath.blurb': ['会喘气了，算是个开始。', 'You can breathe. It is a start.'],
  'realm.foundation.name': ['筑基', 'Foundation'],
  'realm.foundation.blurb': ['最费工夫的，总在地底下。', 'Most of the work is underground.'],
  'realm.golden_core.name': ['金丹', 'Golden Core'],
  'realm.golden_core.blurb': ['肚里有了点值钱的东西。', 'At last, something of value inside.'],
  'realm.nascent_soul.name': ['元婴', 'Nascent Soul'],
  'realm.nascent_soul.blurb': ['又多一张嘴要喂。', 'One more mouth to feed.'],
  'realm.spirit.name': ['化神', 'Spirit'],
  'realm.spirit.blurb': ['走神也算修行了。', 'Being absent now counts as practice.'],
  'realm.void.name': ['炼虚', 'Void'],
  'realm.void.blurb': ['什么都没有，而且很难练。', 'Nothing, and plenty of it.'],
  'realm.union.name': ['合道', 'Union'],
  'realm.union.blurb': ['与道合一，行李还得自己挑。', 'One with the Way. Still carrying the bags.'],
  'realm.tribulation.name': ['渡劫', 'Tribulation'],
  'realm.tribulation.blurb': ['出门记得避雷。', 'Avoid standing under trees.'],
  'realm.immortal.name': ['真仙', 'Immortal'],
  'realm.immortal.blurb': ['往后有的是时间。', 'There is no longer any hurry.'],

  'tier.early.title': ['{realm}初期', 'Early {realm}'],
  'tier.middle.title': ['{realm}中期', 'Middle {realm}'],
  'tier.late.title': ['{realm}后期', 'Late {realm}'],

  'boon.old_strength.name': ['前世神力', 'Old Strength'],
  'boon.old_strength.blurb': ['人忘了，胳膊还记得。', 'The arms remember.'],
  'boon.thick_skin.name': ['百炼之身', 'Well Worn'],
  'boon.thick_skin.blurb': ['这一下上辈子挨过。', 'You have been hit here before.'],
  'boon.known_road.name': ['轻车熟路', 'Known Road'],
  'boon.known_road.blurb': ['闭着眼也知道往哪打。', 'No need to stop and aim.'],
  'boon.old_debts.name': ['前世旧账', 'Old Debts'],
  'boon.old_debts.blurb': ['妖怪们还欠着利息。', 'The monsters owe interest.'],
  'boon.second_reading.name': ['温故知新', 'Second Reading'],
  'boon.second_reading.blurb': ['第二遍总算看懂了。', 'It makes more sense this time.'],
  'boon.buried_earlier.name': ['早有埋藏', 'Buried Earlier'],
  'boon.buried_earlier.blurb': ['记得是在那棵树底下。', 'It was under that tree, surely.'],
  'boon.met_before.name': ['似曾相识', 'We Have Met'],
  'boon.met_before.blurb': ['妖王的破绽没换地方。', 'The weak spot has not moved.'],
  'boon.by_heart.name': ['倒背如流', 'By Heart'],
  'boon.by_heart.blurb': ['咒语不用再翻书。', 'No more looking spells up.'],
};

export const REALM_PHRASES = {
  ...TERMS,
  'realm.cap': ['修炼上限 {level}级', 'Training cap: Lv {level}'],
  'realm.next': ['下一步：{rank}，上限{level}级', 'Next: {rank}, cap Lv {level}'],
  'realm.last': ['已是最高境界', 'There is no higher realm'],
  'realm.sources': [
    '首胜或扫荡妖王可得妖丹，丹药土地庙有售。',
    'Cores come from a first win over a boss, and from sweeping one. Shrines sell pills.',
  ],
  'realm.break.title': ['突破', 'Break through'],
  'realm.incense.title': ['上香', 'Incense'],
  'realm.incense.hint': [
    '每炷香使全队{each}。\n没有上限，已上{count}炷。',
    'Each stick, for all: {each}.\nThere is no cap. Burned: {count}.',
  ],

  'rebirth.merit': ['现有功德 {merit}', 'Merit in hand: {merit}'],
  'rebirth.gain': ['此时轮回可得功德 {merit}', 'Rebirth now for {merit} merit'],
  'rebirth.later': ['过{stage}才有功德', 'No merit until {stage}'],
  'rebirth.spent': ['功德已经拿满', 'All merit is earned'],
  'rebirth.terms': [
    '关卡、灵韵和修炼等级从头开始，其余全部保留。走得比前世更远才有功德。',
    'The stage, gold and training start again; all else stays. Only going further than before earns merit.',
  ],
  'rebirth.ask.title': ['真要轮回？', 'Be Reborn?'],
  'rebirth.ask.loss': [
    '队伍从{stage}回到起点，\n{gold}灵韵清零，所有伙伴回到1级。\n换得功德 {merit}。',
    'You go back from {stage} to the start and lose {gold} gold. Every hero returns to level 1.\nYou gain {merit} merit.',
  ],
  'rebirth.ask.yes': ['轮回', 'Be reborn'],
  'boon.each': ['每级{each}', '{each} a level'],
  'boon.level': ['{level}/{most}级', 'Lv {level}/{most}'],
  'boon.cost': ['{merit} 功德', '{merit} merit'],
  'boon.complete': ['已圆满', 'Complete'],

  'toast.broke_through': ['突破至{rank}', 'Broke through to {rank}'],
  'toast.reborn': ['再世为人，得功德{merit}', 'Reborn, with {merit} more merit'],
  'refusal.last_realm': ['已是最高境界', 'There is no higher realm'],
  'refusal.nothing_to_gain': ['再往西走一段，轮回才有功德', 'Go further west first: there is no merit to gain yet'],
  'refusal.not_enough_merit': ['功德不够，轮回可得', 'Not enough merit: rebirth earns it'],
  'refusal.boon_complete': ['这项福报已圆满', 'That boon is complete'],
} as const;
