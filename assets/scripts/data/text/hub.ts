import type { FeatureId } from '../features';
import type { Phrase } from './phrase';

const FEATURE_PHRASES: Record<`feature.${FeatureId}.${'name' | 'guide'}`, Phrase> = {
  'feature.warehouse.name': ['行囊', 'Bag'],
  'feature.warehouse.guide': ['妖怪会掉东西，点开一件穿上它', 'Monsters drop things. Tap one, and wear it'],
  'feature.talents.name': ['行者', 'Wukong'],
  'feature.talents.guide': ['每升一级得一点天赋，可随时重来', 'Each level is a talent point, and refunds are free'],
  'feature.daily.name': ['功课', 'Daily'],
  'feature.daily.guide': ['签到、做功课，点“一键”全领', 'Sign in and do tasks. Round claims them all'],
  'feature.recruit.name': ['招贤', 'Recruit'],
  'feature.recruit.guide': ['用招贤令请伙伴，重复的会升星', 'Invite companions. A repeat adds to their stars'],
  'feature.realms.name': ['境界', 'Realm'],
  'feature.realms.guide': ['渡劫取胜，修炼就又便宜了', 'Win cheaper levels'],
  'feature.auto_train.name': ['自动修炼', 'Auto-train'],
  'feature.auto_train.guide': ['在修炼页打开，它只花分给它的那份', 'Turn it on under Train. It spends only its share'],
  'feature.forge.name': ['锻造', 'Forge'],
  'feature.forge.guide': ['照图样打造装备，或强化部位', 'Craft from recipes, or enhance a gear slot'],
  'feature.shrine.name': ['土地庙', 'Shrine'],
  'feature.shrine.guide': ['各地货色不同，也收贩卖品', 'Local stock for sale, and a buyer for valuables'],
  'feature.auto_sell.name': ['自动出售', 'Auto-sell'],
  'feature.auto_sell.guide': ['在行囊里选好不要的东西', 'Choose in the Bag what to sell on sight'],
  'feature.sweep.name': ['扫荡', 'Sweep'],
  'feature.sweep.guide': ['花令牌立刻领赏，妖王还给妖丹', 'Tickets pay a stage at once. Bosses give cores'],
  'feature.achievements.name': ['功绩', 'Feats'],
  'feature.achievements.guide': ['做过的事都记着，也都有赏', 'What you have done is on record, and pays'],
  'feature.story.name': ['伏魔', 'Story'],
  'feature.story.guide': ['进镇上走走，有人求你捉妖', 'Walk into town. Someone there has a demon problem'],
  'feature.wilds.name': ['洞府', 'Wilds'],
  'feature.wilds.guide': ['去山野捉灵兽，让它们替你干活', 'Catch beasts in the wilds, and put them to work'],
  'feature.rebirth.name': ['轮回', 'Rebirth'],
  'feature.rebirth.guide': ['从头再走，换来永久的福报', 'Start the road again, for boons that last'],
};

export const HUB_PHRASES = {
  ...FEATURE_PHRASES,
  'hub.title': ['驿站', 'Inn'],
  'hub.tip': ['歇歇脚，办点正事', 'Rest your feet, and see to business'],
  'hub.statistics.name': ['账本', 'Ledger'],
  'hub.statistics.guide': ['一路上的各种数目', 'Everything so far, counted'],
  'toast.feature': ['{feature}：{guide}', '{feature}: {guide}'],
} as const;
