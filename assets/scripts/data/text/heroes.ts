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
};
