// What rehearsal tells: the odds, what a change would do to them, why a fight was lost, and the day's hint.
export const ODDS_PHRASES = {
  'odds.working': ['演武中', 'Rehearsing'],
  'odds.bout': ['此战', 'This fight'],
  'odds.chance': ['胜算 {change}%', 'Win {change}%'],
  'odds.damage': ['伤害 {change}%', 'Damage {change}%'],
  'odds.time': ['用时 {change}%', 'Time {change}%'],
  'odds.same': ['胜负照旧', 'Same odds'],
  'odds.chance.full': ['{fight}：胜算 {change}%，可达{after}%', '{fight}: win {change}%, to {after}%'],
  'odds.damage.full': ['{fight}：伤害 {change}%，能打掉{after}%', '{fight}: damage {change}%, to {after}% of its HP'],
  'odds.time.full': ['{fight}：用时 {change}%，{after}取胜', '{fight}: time {change}%, a win in {after}'],
  'odds.same.full': ['{fight}：看不出差别', '{fight}: no difference to speak of'],
  'odds.win': ['胜算{percent}% {time}', 'Win {percent}%, {time}'],
  'odds.short': ['必败 还差{percent}%', 'Lose, {percent}% short'],

  'why.rule': ['没破解“{rule}”：{line}', '{rule} went unanswered. {line}'],
  'why.luck': ['运气不好：这一战本有{percent}%的胜算。', 'Bad luck: the party wins this one {percent}% of the time.'],
  'why.damage': [
    '伤害不够：时间到了，对手还剩{percent}%的血。',
    'Too little damage: time runs out with {percent}% of its HP left.',
  ],
  'why.endurance': [
    '扛不住：全员倒下时，对手还剩{percent}%的血。',
    'The party falls too soon, with {percent}% of its HP left.',
  ],
  'why.damage.answered': [
    '门道都破了，只是伤害不够：它还剩{percent}%的血。',
    'Its rules are answered, but damage is short: it keeps {percent}% of its HP.',
  ],
  'why.endurance.answered': [
    '不怪它的门道，是队伍扛不住：它还剩{percent}%的血。',
    'Its rules are not the trouble: the party falls too soon, and it keeps {percent}% of its HP.',
  ],

  'hint.today': ['今日锦囊', "Today's hint"],
  'hint.offer': ['每天一个：打{stage}，换哪一个人最管用。', 'One a day: the best single swap for {stage}.'],
  'hint.no_bench': ['里面写的是换谁上场，可眼下没有替补。', 'It names a swap, and there is nobody on the bench yet.'],
  'hint.searching': ['替补们正在挨个上场挨打。', 'The bench is taking turns at being hit.'],
  'hint.none': ['只换一个人不管用。锦囊没用掉，还能再拆。', 'No single swap helps. You keep the hint.'],
  'hint.swap': ['{incoming}换下{outgoing}', '{incoming} in, {outgoing} out'],
  'hint.spent': [
    '这是今天给{stage}的锦囊。明天还有一个。',
    "That was today's hint, for {stage}. Another comes tomorrow.",
  ],
  'hint.ask': ['拆开', 'Open'],
  'hint.take': ['换上', 'Swap'],
  'refusal.hint_spent': ['今天的锦囊拆过了，明天再来', "Today's hint is used: another comes tomorrow"],
  'refusal.bench_empty': ['还没有替补', 'There is nobody on the bench'],
} as const;
