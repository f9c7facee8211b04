import type { HeroId } from '../heroes';
import type { Phrase } from './phrase';

export const HERO_PHRASES: Record<`hero.${HeroId}.${'name' | 'blurb' | 'skill.name'}`, Phrase> = {
  'hero.wukong.name': ['孙行者', 'Sun Wukong'],
  'hero.wukong.blurb': [
    '在山下歇了五百年，如今看什么都想敲一棒。',
    'Five hundred years under a mountain have left him very well rested.',
  ],
  'hero.wukong.skill.name': ['当头一棒', 'Staff of Reason'],

  'hero.tang_monk.name': ['唐三藏', 'Tripitaka'],
  'hero.tang_monk.blurb': [
    '不杀生，只是念经的时候禅杖偶尔脱手。',
    'He would never harm a living thing. His staff just slips, now and then.',
  ],
  'hero.tang_monk.skill.name': ['心经', 'Heart Sutra'],

  'hero.hunter_liu.name': ['刘伯钦', 'Hunter Liu'],
  'hero.hunter_liu.blurb': [
    '说好只送到山口，走着走着就忘了回家。',
    'He offered to see them as far as the pass. That was some time ago.',
  ],
  'hero.hunter_liu.skill.name': ['穿林箭', 'Marking Arrow'],

  'hero.earth_god.name': ['土地公', 'Earth God'],
  'hero.earth_god.blurb': [
    '被叫出来问路的次数太多，索性跟着走了。',
    'Summoned for directions so often that it was less trouble to come along.',
  ],
  'hero.earth_god.skill.name': ['盘根', 'Tangling Roots'],

  'hero.bajie.name': ['猪八戒', 'Zhu Bajie'],
  'hero.bajie.blurb': [
    '每天提议散伙三次，一日三餐各一次。',
    'Proposes giving up three times a day, once after each meal.',
  ],
  'hero.bajie.skill.name': ['倒打一耙', 'Backhand Rake'],

  'hero.dragon_horse.name': ['白龙马', 'Dragon Horse'],
  'hero.dragon_horse.blurb': [
    '吃了别人的马，只好自己来顶这个缺。',
    'A prince of the sea who ate the last horse, and so got the job.',
  ],
  'hero.dragon_horse.skill.name': ['踏浪', 'Rising Tide'],

  'hero.sha_wujing.name': ['沙悟净', 'Sha Wujing'],
  'hero.sha_wujing.blurb': [
    '打碎过一只琉璃盏，从此什么都拿得很稳。',
    'He dropped one crystal cup in Heaven, and has dropped nothing since.',
  ],
  'hero.sha_wujing.skill.name': ['流沙护体', 'Wall of Sand'],

  'hero.nezha.name': ['哪吒', 'Nezha'],
  'hero.nezha.blurb': [
    '奉旨下界巡查。巡查的方向恰好朝西。',
    'Sent down on a tour of inspection, which happens to run due west.',
  ],
  'hero.nezha.skill.name': ['风火轮', 'Wheels of Fire'],

  'hero.woodcutter.name': ['樵夫', 'Woodcutter'],
  'hero.woodcutter.blurb': [
    '给神仙做了半辈子邻居，只学会了砍柴。',
    'Half a lifetime next door to an immortal, and all he picked up was firewood.',
  ],
  'hero.woodcutter.skill.name': ['顺纹一斧', 'With the Grain'],

  'hero.gao_cuilan.name': ['高翠兰', 'Gao Cuilan'],
  'hero.gao_cuilan.blurb': [
    '喂饱过猪八戒的人，不觉得世上还有难事。',
    'She once kept Bajie fed. Nothing since has struck her as difficult.',
  ],
  'hero.gao_cuilan.skill.name': ['趁热吃', 'Eat It Hot'],

  'hero.monkey_marshal.name': ['马元帅', 'Marshal Ma'],
  'hero.monkey_marshal.blurb': [
    '花果山的元帅。姓马，是猴，懒得再解释。',
    'Commands the apes back home. His one tactic is to cheer for the king.',
  ],
  'hero.monkey_marshal.skill.name': ['大王威武', 'Hail the King'],

  'hero.turtle_minister.name': ['龟丞相', 'Lord Turtle'],
  'hero.turtle_minister.blurb': [
    '为官三千年，诀窍是该缩头时就缩头。',
    'Three thousand years in office, by knowing when to pull his head in.',
  ],
  'hero.turtle_minister.skill.name': ['容后再议', 'Adjournment'],

  'hero.muzha.name': ['木吒', 'Muzha'],
  'hero.muzha.blurb': [
    '家里排行老二，跑腿的事从来排第一。',
    'The middle brother. Nezha got the wheels; he got the errands.',
  ],
  'hero.muzha.skill.name': ['浑铁棍', 'Iron Notice'],

  'hero.dragon_girl.name': ['龙女', 'Dragon Girl'],
  'hero.dragon_girl.blurb': [
    '捧了多年宝珠，总算有机会放下来用一用。',
    'She has held that pearl for years, and is glad to learn what it does.',
  ],
  'hero.dragon_girl.skill.name': ['明珠照水', 'Pearl Light'],

  'hero.thunder_lord.name': ['雷公', 'Thunder Lord'],
  'hero.thunder_lord.blurb': [
    '总有人说行者长得像他。两位都很不高兴。',
    'People say that Wukong has his face. Both have complained.',
  ],
  'hero.thunder_lord.skill.name': ['一声断喝', 'The Last Word'],

  'hero.wind_granny.name': ['风婆婆', 'Granny Wind'],
  'hero.wind_granny.blurb': [
    '口袋里装着八面来风，还有几块给孩子的糖。',
    'Keeps all eight winds in one bag, along with her knitting.',
  ],
  'hero.wind_granny.skill.name': ['飞沙迷眼', 'Grit in the Eye'],

  'hero.li_jing.name': ['托塔天王', 'Li Jing'],
  'hero.li_jing.blurb': [
    '塔从不离手，主要是防着儿子。',
    'He never puts the pagoda down. It is mostly for dealing with his son.',
  ],
  'hero.li_jing.skill.name': ['玲珑宝塔', 'Pagoda Arrest'],

  'hero.taibai.name': ['太白金星', 'Gold Star'],
  'hero.taibai.blurb': [
    '天上没有他说不成的情，也没有他催不动的公文。',
    "Heaven's diplomat. He knows whose desk everything is stuck on.",
  ],
  'hero.taibai.skill.name': ['特事特办', 'Expedited'],

  'hero.rooster_star.name': ['昴日星官', 'Rooster Star'],
  'hero.rooster_star.blurb': ['专治蝎子蜈蚣，兼治睡懒觉。', 'A sure cure for scorpions, centipedes and sleeping late.'],
  'hero.rooster_star.skill.name': ['以毒攻毒', 'Venom Returned'],

  'hero.chang_e.name': ['嫦娥', 'Chang’e'],
  'hero.chang_e.blurb': [
    '答应同行，条件是八戒走在队伍另一头。',
    'She agreed to come if Bajie walks at the other end of the line.',
  ],
  'hero.chang_e.skill.name': ['广寒清辉', 'Cold Moonlight'],

  'hero.lingji.name': ['灵吉菩萨', 'Lingji'],
  'hero.lingji.blurb': [
    '有一颗定风丹，所以从来没什么风声。',
    'Owns the pill that stills the wind. Very little happens around him.',
  ],
  'hero.lingji.skill.name': ['定风', 'Dead Calm'],

  'hero.erlang.name': ['二郎神', 'Erlang'],
  'hero.erlang.blurb': [
    '三只眼，一条狗，听调不听宣。',
    'Three eyes, one dog, and no intention of reporting to his uncle.',
  ],
  'hero.erlang.skill.name': ['天眼神犬', 'Eye and Hound'],

  'hero.guanyin.name': ['观音', 'Guanyin'],
  'hero.guanyin.blurb': [
    '反正每一难都要来请她，不如一起走。',
    'They send for her at every ordeal anyway. This saves the trip.',
  ],
  'hero.guanyin.skill.name': ['杨枝甘露', 'Willow Dew'],

  'hero.laozi.name': ['太上老君', 'Laozi'],
  'hero.laozi.blurb': [
    '下界来找他的牛、他的童子和他的葫芦。',
    'Came down to look for his ox, his two boys and most of his furniture.',
  ],
  'hero.laozi.skill.name': ['九转金丹', 'Golden Elixir'],
};
