import type { TaskId } from '../../daily/days';
import type { Phrase } from '../phrase';
import { ACHIEVEMENT_NAMES } from './achievements';
import { GOAL_PHRASES, SINGLE_GOAL_PHRASES } from './goals';
import { ROUND_PHRASES } from './round';
import { STATISTIC_PHRASES } from './statistics';

const TASK_HINTS: Record<`task.${TaskId}.hint`, Phrase> = {
  'task.signIns.hint': ['按钮就在上面', 'The button is at the top'],
  'task.wins.hint': ['离线打的也算', 'Time away counts too'],
  'task.crits.hint': ['打得多了自然有', 'They come with fighting'],
  'task.bossWins.hint': ['可在行程里重打', 'Old ones count: see Road'],
  'task.casts.hint': ['伙伴自己会放', 'Heroes do it unasked'],
  'task.kills.hint': ['成群的更划算', 'Packs are quicker'],
  'task.recruited.hint': ['在驿站的招贤处', 'At the Inn, under Recruit'],
  'task.drops.hint': ['扫荡出的也算', 'Sweeps count too'],
  'task.sweeps.hint': ['点“一键”就会扫', 'The Round button does it'],
  'task.heavyBlows.hint': ['棍势满了就有', 'When his focus is full'],
  'task.sold.hint': ['土地庙什么都收', 'The shrine is not fussy'],
};

export const DAILY_PHRASES = {
  ...ACHIEVEMENT_NAMES,
  ...GOAL_PHRASES,
  ...ROUND_PHRASES,
  ...SINGLE_GOAL_PHRASES,
  ...STATISTIC_PHRASES,
  ...TASK_HINTS,

  'prize.tickets': ['扫荡令牌 ×{count}', 'Sweep tickets ×{count}'],
  'prize.claim': ['领取', 'Claim'],
  'prize.claimed': ['已领', 'Claimed'],
  'prize.claim_all': ['全部领取（{count}）', 'Claim all ({count})'],
  'prize.none': ['暂无可领', 'Nothing to claim'],
  'toast.prize': ['奖赏：{prize}', 'Pays {prize}'],
  'toast.prizes': ['得到{prizes}', 'Received: {prizes}'],

  'sign_in.day': ['第{day}天', 'Day {day}'],
  'sign_in.do': ['签到', 'Sign in'],
  'sign_in.done': ['明日再来', 'Back tomorrow'],
  'sign_in.offer': [
    '签到后今日收益+{percent}%，漏签了也不必从头来',
    'Also +{percent}% income today. No harm in missing a day.',
  ],
  'sign_in.bonus': ['午夜之前，收益+{percent}%', 'Income is up {percent}% until midnight.'],
  'task.kept': ['含往日未领的{count}项', 'With {count} from earlier days'],
  'task.renewal': ['午夜换新，做完的会留着', 'New tasks at midnight. Finished ones keep.'],

  'sweep.boss': ['妖王', 'Boss'],
  'sweep.pays': [
    '每枚令牌顶{wins}场：{gold}灵韵，另有经验和掉落',
    'A ticket pays {wins} wins: {gold} gold, with their EXP and drops',
  ],
  'sweep.no_core': ['只有妖王给妖丹', 'Only bosses give cores'],
  'sweep.core': ['外加{core}', 'And {core}'],
  'sweep.need': ['妖丹 {held}/{needed}\n攒够炼化，平价修炼多1级', 'Cores {held}/{needed}\nfor one more cheap level'],
  'sweep.find': ['前往', 'Find'],
  'sweep.tickets': ['令牌 {held} / {most}', 'Tickets {held} / {most}'],
  'sweep.next': ['{time}后再得一枚', 'Next in {time}'],
  'sweep.full': ['已存满', 'Full: use some'],
  'sweep.times': ['扫荡 ×{count}', 'Sweep ×{count}'],
  'sweep.all': ['全部 ×{count}', 'All ×{count}'],
  'sweep.no_haul': ['扫出来的东西会摆在这里', 'What a sweep brings is laid out here'],
  'sweep.haul': ['扫荡×{count}：{gold}灵韵，{exp}经验', '×{count} brought {gold} gold and {exp} EXP'],

  'achievement.ahead': ['待办', 'To do'],
  'achievement.won': ['已得 {won}/{all}', 'Won {won}/{all}'],
  'achievement.none_ahead': ['能记的都记完了。', 'There is nothing left to put on record.'],
  'achievement.none_won': ['还没有。去“待办”里挑一件。', 'None yet. Pick one under To do.'],
  'toast.achievement': ['功绩达成：{name}，去驿站领赏', 'Feat won: {name}. Claim it at the Inn'],
  'toast.achievements': ['达成{count}项功绩，去驿站领赏', '{count} feats won. Claim them at the Inn'],

  'refusal.not_another_day': ['日子还没变', 'It is still the same day'],
  'refusal.signed_in': ['今天签过了，午夜后再来', 'You have signed in today. Come back after midnight'],
  'refusal.not_earned': ['还没做到，或是已经领过', 'That is not finished, or is claimed already'],
  'refusal.nothing_earned': ['先做完一项再来领', 'Finish one first'],
  'refusal.not_cleared': ['只能扫荡打赢过的关卡', 'Only a stage that you have cleared can be swept'],
  'refusal.not_enough_tickets': ['令牌不够，过一阵会自己回来', 'Not enough tickets. They come back with time'],
} as const;
