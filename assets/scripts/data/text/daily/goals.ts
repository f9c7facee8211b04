import type { FamilyId } from '../../daily/families';
import type { Phrase } from '../phrase';

/** What an achievement or a task asks for. */
export const GOAL_PHRASES: Record<`goal.${FamilyId}`, Phrase> = {
  'goal.stage': ['通过{stage}', 'Clear {stage}'],
  'goal.regions': ['击败{boss}', 'Beat {boss}'],
  'goal.wins': ['打赢{goal}场', 'Win {goal} fights'],
  'goal.losses': ['打输{goal}场', 'Lose {goal} fights'],
  'goal.bossWins': ['打赢妖王{goal}次', 'Win {goal} boss fights'],
  'goal.kills': ['击败{goal}只妖怪', 'Beat {goal} monsters'],
  'goal.crits': ['打出{goal}次暴击', 'Land {goal} critical hits'],
  'goal.casts': ['施放{goal}次技能', 'Have {goal} skills cast'],
  'goal.battleGold': ['从战斗中得到{goal}灵韵', 'Win {goal} gold in battle'],
  'goal.passiveGold': ['累计获得{goal}灵韵收益', 'Collect {goal} gold of income'],
  'goal.gold': ['手头存有{goal}灵韵，花掉前来领', 'Hold {goal} gold, and claim before you spend it'],
  'goal.levelsTrained': ['累计修炼{goal}级', 'Train {goal} levels in all'],
  'goal.level': ['把一位伙伴练到{goal}级', 'Have a hero at level {goal}'],
  'goal.rank': ['突破境界{goal}次', 'Break through {goal} times'],
  'goal.heroes': ['聚齐{goal}位伙伴', 'Gather {goal} heroes'],
  'goal.recruited': ['招贤{goal}次', 'Recruit {goal} times'],
  'goal.exp': ['行者累计得到{goal}经验', 'Earn {goal} EXP for Wukong'],
  'goal.talentsLearned': ['同时学会{goal}级天赋', 'Know {goal} ranks of talents at once'],
  'goal.heavyBlows': ['打出{goal}次重棍', 'Land {goal} heavy blows'],
  'goal.sips': ['从葫芦里喝{goal}口', 'Take {goal} sips from the gourd'],
  'goal.revivals': ['让倒下的行者站起{goal}次', 'Get Wukong back on his feet {goal} times'],
  'goal.drops': ['捡到{goal}件掉落', 'Pick up {goal} drops'],
  'goal.kinds': ['行囊里同时有{goal}种闲置物品', 'Hold {goal} kinds of spare item at once'],
  'goal.crafted': ['打造{goal}件物品', 'Craft {goal} items'],
  'goal.enhanced': ['强化装备{goal}次', 'Enhance gear {goal} times'],
  'goal.sold': ['卖出{goal}件物品', 'Sell {goal} items'],
  'goal.bought': ['在土地庙买{goal}件货', 'Buy {goal} items at shrines'],
  'goal.sweeps': ['扫荡{goal}次', 'Sweep {goal} times'],
  'goal.signIns': ['签到{goal}天', 'Sign in on {goal} days'],
  'goal.tasksDone': ['完成{goal}项功课', 'Finish {goal} daily tasks'],
  'goal.rebirths': ['轮回{goal}次', 'Be reborn {goal} times'],
  'goal.boons': ['福报合计{goal}级', 'Have {goal} levels of boons'],
  'goal.incense': ['烧{goal}炷香', 'Burn {goal} sticks of incense'],
  'goal.sheep': ['穿着四套不同的衣甲，把对手变成羊', 'Turn a foe into a sheep, in four odd pieces of armour'],
  'goal.hitsWhileDown': ['行者倒地后又挨了{goal}下', 'Have Wukong take {goal} hits lying down'],
};

/** For a goal of one, where the plural would be wrong. */
export const SINGLE_GOAL_PHRASES = {
  'goal.rank.once': ['突破一次境界', 'Make a breakthrough'],
  'goal.recruited.once': ['招贤一次', 'Recruit once'],
  'goal.talentsLearned.once': ['学会一项天赋', 'Learn a talent'],
  'goal.revivals.once': ['让倒下的行者站起来', 'Get Wukong back on his feet'],
  'goal.crafted.once': ['打造一件物品', 'Craft an item'],
  'goal.bought.once': ['在土地庙买一件货', 'Buy something at a shrine'],
  'goal.sold.once': ['卖出一件物品', 'Sell an item'],
  'goal.signIns.once': ['今日签到', 'Sign in today'],
  'goal.rebirths.once': ['轮回一次', 'Be reborn'],
} as const;
