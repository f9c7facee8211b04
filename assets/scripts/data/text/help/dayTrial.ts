export const DAY_TRIAL_TERMS = {
  'term.day_trial': [
    '今日试炼\n同一天，人人同一题：一位妖王，一条当日的规矩，借来的{heroes}位伙伴和{pieces}件装备。自己的等级、星级、装备、天赋一概不算。运气也人人一样，所以同样的阵容总是同样的分。每档奖励每天领一次，每一档都有人打得到。',
    "The day's trial\nOne date, one puzzle for everyone: a boss, a twist, and a loan of {heroes} heroes and {pieces} pieces of gear. Nothing of your own counts. The luck is the same for all too, so the same party always gets the same score. Each mark pays once a day, and each can be reached.",
  ],
  'term.trial_score': [
    '试炼的分数\n打赢得{win}分；每剩一秒加{perSpareSecond}分，每有一人没倒过加{perUnfallen}分。打输不满{win}分：看打出的伤害，在它与敌人余血之和里占几成。',
    "A trial's score\nA win is {win}, with {perSpareSecond} for each second to spare and {perUnfallen} for each hero who never fell. A loss scores a share of {win}: the damage dealt, out of that and the HP that the boss has left.",
  ],
  'term.trial_code': [
    '战报\n一小段文字，记着日期和你当天最好的阵容。朋友贴进游戏，那一仗就重打一遍，分数做不了假，也不用联网。连聊天记录一起贴也行。你最近{keptDays}回的成绩都留着，可以对比。',
    "A trial's code\nA short text that holds the date and your best party. A friend pastes it, and the game fights that fight again: so the score cannot be faked, and nothing goes online. The chat around it may come too. Your last {keptDays} days' scores are kept to compare.",
  ],
} as const;
