import type { LessonId } from '../../guide/lessons';
import type { Phrase } from '../phrase';

const ERRAND: Phrase = ['做完{target}个伏魔任务，得{count}枚扫荡令牌', 'Finish {target} quests: {count} sweep tickets'];

const LESSON_PHRASES: Record<`lesson.${LessonId}`, Phrase> = {
  'lesson.train': ['点“修炼”，把行者练到{target}级', 'Train Wukong to level {target}'],
  'lesson.train_all': ['长按“全员修炼”，一起练到{target}级', 'Keep Train all pressed, to level {target}'],
  'lesson.income': ['练到{target}级，收益+{percent}%', 'Reach level {target}, for +{percent}% income'],
  'lesson.wear': ['打开行囊，穿上捡到的装备', 'Open the Bag, and wear what you found'],
  'lesson.talent': ['打开“行者”，学一个天赋', 'Open the Wukong tab, and learn a talent'],
  'lesson.sign_in': ['去驿站的“功课”签到', 'Sign in, under Daily at the Inn'],
  'lesson.recruit': ['去驿站招贤，前{target}次不花钱', 'Recruit at the Inn: {target} draws are free'],
  'lesson.realm': ['去驿站的“境界”渡劫，输了无损', 'Try a breakthrough at the Inn: it is free'],
  'lesson.auto_train': ['打开自动修炼，离线也照练', 'In Train, turn Auto on: it works while away'],
  'lesson.story': ['打开“伏魔”，进村听听出了什么事', 'Open Story, and hear what the trouble is'],
  'lesson.forge': ['去驿站锻造一件东西', 'Make something at the Forge'],
  'lesson.auto_sell': ['在行囊的“出售”里打开自动出售', 'Turn on auto-sell, under Sell in the Bag'],
  'lesson.sweep': ['点右边的“一键”，扫荡、领赏一次办完', 'Tap Round, to sweep and claim at once'],
  'lesson.feat': ['去驿站领一份功绩的赏', 'Claim the prize of a feat, at the Inn'],
  'lesson.wilds': ['打开“洞府”，去山野攒些木材', 'Go out into the Wilds, and gather wood'],
  'lesson.field': ['打开“队伍”，换一位候补上阵', 'Open Party, and swap a recruit in'],
  'lesson.hold': ['点左上角的“前进”，试试驻守', 'Tap Auto, at the top left, to stay put'],
  'lesson.march': ['再点“驻守”，接着往西走', 'Now tap Hold, to go west again'],
  'lesson.gourd': ['行者受伤时，点葫芦喝一口', 'When Wukong is hurt, tap his gourd'],
  'lesson.focus': ['攒满行者脚下的棍势{target}次', "Fill Wukong's focus pips {target} times"],
  'lesson.one_quest': ['做完一个伏魔任务，得{count}枚扫荡令牌', 'Finish a story quest: {count} sweep tickets'],
  'lesson.two_quests': ERRAND,
  'lesson.four_quests': ERRAND,
  'lesson.six_quests': ERRAND,
  'lesson.eight_quests': ERRAND,
};

export const GUIDE_PHRASES = {
  ...LESSON_PHRASES,
  'guide.welcome': [
    '一路向西，八十一难。队伍自己会打，你不在也打。\n你只管花灵韵，让他们变强。',
    'They fight their way west, even while you are out.\nYou spend the gold that makes them stronger.',
  ],
  'guide.greeting.title': ['上路吧', 'West we go'],
  'guide.skip': ['跳过指引', 'Skip lessons'],
  'guide.claim': ['做到了！点这里领{prize}', 'Done! Tap for {prize}'],
  'guide.why.gourd': [
    '葫芦给行者回血。伤重了他会自己喝，每章自动装满。',
    'The gourd heals Wukong. Badly hurt, he drinks by himself. It refills each chapter.',
  ],
  'guide.why.focus': [
    '行者脚下是棍势，命中就涨，攒满便是一记重击。',
    'The pips under Wukong are his focus. Hits light them, and a full row is a heavy blow.',
  ],
  'guide.why.field': [
    '新人接过原来那位的等级和装备，放心换。',
    'A newcomer takes over the level and the gear, so a swap costs nothing.',
  ],
  'guide.holding': ['队伍正在驻守，点“驻守”接着走', 'The party is staying put: tap Hold to go on'],
  'guide.refine': ['去“境界”炼化妖丹，修炼更便宜', 'Refine cores, under Realm: cheaper levels'],
  'guide.unused.warehouse': ['行囊里有更好的装备，换上它', 'There is better gear in the Bag'],
  'guide.unused.talents': ['行者还有天赋点没用', 'Wukong has talent points to spend'],
  'guide.unused.recruit': ['还能招贤，去请个帮手', 'You have a draw to use, under Recruit'],
  'guide.feature': ['通过{stage}，开启“{name}”', 'Clear {stage} to open "{name}"'],
  'guide.companion': ['通过{stage}，{name}加入', 'Clear {stage}: {name} joins'],
  'guide.boss': ['打败{name}', 'Beat {name}'],
  'guide.regain': ['重新走到{stage}', 'Get back to {stage}'],
  'guide.breakthrough': ['有胜算了，去“境界”渡劫', 'You could win a breakthrough: see Realm'],
  'guide.boon': ['还有功德没花，去换福报', 'You have merit to spend on boons'],
  'guide.rebirth': ['现在轮回，可得{merit}功德', 'A rebirth now pays {merit} merit'],
  'guide.round': ['点“一键”，把日常一次做完', 'Tap Round: it does all the daily chores'],
  'guide.pills': ['去“境界”服丹药，修炼更便宜', 'Take pills, under Realm: cheaper levels'],
  'guide.incense': ['灵韵有余，去“境界”上香', 'Gold to spare: burn incense, under Realm'],
  'guide.story': ['去伏魔：{name}', 'In the story: {name}'],
  'guide.feats': ['真经已到手，还有功绩可做', 'The road is done. There are still feats'],
  'settings.lessons': ['新手指引', 'Lessons'],
  'refusal.lesson_unfinished': ['这一步还没做完', 'That lesson is not finished'],
} as const;
