import type { BoonId } from '../boons';
import type { Phrase } from './phrase';

const BOON_PHRASES: Record<`boon.${BoonId}.${'name' | 'blurb'}`, Phrase> = {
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

export const REBIRTH_PHRASES = {
  ...BOON_PHRASES,
  'rebirth.merit': ['现有功德 {merit}', 'Merit in hand: {merit}'],
  'rebirth.spend': ['一键花掉', 'Spend all'],
  'rebirth.gain': ['此时轮回可得功德 {merit}', 'Rebirth now for {merit} merit'],
  'rebirth.later': ['这一世先过{stage}', 'Clear {stage} first'],
  'rebirth.worth': ['可换：{changes}', 'It buys: {changes}'],
  'rebirth.no_worth': ['还不够多换一级福报', 'Too little for another level of a boon'],
  'rebirth.share': ['走过的路上还剩功德{left}，每次轮回取一半。', 'This road holds {left} merit. You take half.'],
  'rebirth.further': ['走到{stage}再轮回，可得{merit}。', 'From {stage} it would pay {merit}.'],
  'rebirth.price': [
    '修炼退到{level}级，共失去{gold}灵韵，挣回要{time}。',
    'Training falls to Lv {level}. In all you lose {gold} gold, and earning it again takes {time}.',
  ],
  'rebirth.ask.title': ['真要轮回？', 'Be Reborn?'],
  'rebirth.ask.loss': [
    '队伍从{stage}回到起点，法宝各归原主。\n{price}\n换得功德 {merit}。',
    'You go back from {stage} to the start, with no relics. {price} You gain {merit} merit.',
  ],
  'rebirth.ask.yes': ['轮回', 'Be reborn'],
  'toast.reborn': ['再世为人，得功德{merit}', 'Reborn, with {merit} more merit'],
  'toast.skipped': [
    '{stages}关的妖怪望风而逃，丢下{gold}灵韵',
    '{stages} stages of monsters fled, and left {gold} gold',
  ],
  'refusal.life_too_short': ['这一世才刚开头，再往西走一段', 'This life has only begun: go further west first'],
  'boon.each': ['每级{each}', '{each} a level'],
  'boon.level': ['{level}/{most}级', 'Lv {level}/{most}'],
  'boon.cost': ['{merit} 功德', '{merit} merit'],
  'boon.complete': ['已圆满', 'Complete'],
  'refusal.not_enough_merit': ['功德不够，轮回可得', 'Not enough merit: rebirth earns it'],
  'refusal.boon_complete': ['这项福报已圆满', 'That boon is complete'],
} as const;
