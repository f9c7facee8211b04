import { EAST_PHRASES } from '../east';
import { TALE_PHRASES } from './tale';
import { TITLE_PHRASES } from './titles';

export const ENDING_PHRASES = {
  ...TALE_PHRASES,
  ...TITLE_PHRASES,
  ...EAST_PHRASES,
  'ending.skip': ['跳过', 'Skip'],
  'ending.next': ['下一页', 'Next'],
  'ending.set_out': ['往东走', 'Turn east'],
  'ending.rest': ['歇着', 'Sit down'],
  'ending.page': ['{page} / {pages}', '{page} / {pages}'],
  'ending.named': ['{hero}：{title}', '{hero}: {title}'],
  'toast.ending_kept': ['驿站的{door}里，随时可以再看', 'Read it any time at the Inn, under {door}'],

  'ending.ledger.title': ['功劳簿', 'The Ledger'],
  'ending.ledger.then': ['观音的账，记到取得真经的那一刻。', "Guanyin's figures, as you won the scriptures."],
  'ending.ledger.later': ['观音的账，记到第{day}天。', "Guanyin's figures, as counted on day {day}."],
  'ending.figure.days': ['走了几天', 'Days on the road'],
  'ending.figure.lives': ['活了几世', 'Lives lived'],
  'ending.figure.heroes': ['同行几人', 'Heroes met'],
  'ending.figure.gold': ['挣下的灵韵', 'Gold earned'],
  'ending.figure.species': ['认得的灵兽', 'Kinds of beast known'],

  'ending.road.title': ['来时路', 'The Way You Came'],
  'ending.road.wall': ['拦得最久的：{boss}', 'Your longest wall: {boss}'],
  'ending.road.span': ['{chapter}，耗了{time}', '{chapter}: {time}'],
  'ending.road.favourites': ['八十一难，谁陪得最多', 'At your side, out of 81 ordeals'],
  'ending.road.favourites_late': ['最后{count}难，谁陪得最多', 'At your side, out of the last {count} ordeals'],
  'ending.road.finishers': ['陪你走到最后的', 'With you at the end'],
  'ending.road.ordeals': ['陪了{count}难', 'There for {count}'],

  'east.leg': ['东归 {leg}/{legs} · {name}', 'Road east {leg}/{legs} · {name}'],
  'east.terms': [
    '老对手，新规矩：每位妖王{rules}条。掉落同{region}。',
    'Old foes, and {rules} new rules to a boss. Drops as in {region}.',
  ],
} as const;
