// What rehearsal tells: the odds, what a change would do to them, why a fight was lost, and the day's hint.
export const ODDS_PHRASES = {
  'odds.working': ['演武中', 'Rehearsing'],
  'odds.bout': ['此战', 'This fight'],
  'odds.chance': ['胜率 {change}%', 'Win {change}%'],
  'odds.damage': ['伤害 {change}%', 'Damage {change}%'],
  'odds.time': ['用时 {change}%', 'Time {change}%'],
  'odds.same': ['胜负照旧', 'Same odds'],
  'odds.chance.full': ['{fight}：胜率 {change}%，可达{after}%', '{fight}: win chance {change}%, to {after}%'],
  'odds.damage.full': ['{fight}：伤害 {change}%，能打掉{after}%', '{fight}: damage {change}%, to {after}% of its HP'],
  'odds.time.full': ['{fight}：用时 {change}%，{after}取胜', '{fight}: time {change}%, a win in {after}'],
  'odds.same.full': ['{fight}：看不出差别', '{fight}: no difference to speak of'],
} as const;
