import type { KnackId, TraitId } from '../../beasts/traits';
import type { Phrase } from '../phrase';

const NAMES: Record<`trait.${TraitId}.name`, Phrase> = {
  'trait.diligent.name': ['勤快', 'Diligent'],
  'trait.strong_back.name': ['膀大腰圆', 'Strong Back'],
  'trait.watchdog.name': ['看家', 'Watchdog'],
  'trait.small_eater.name': ['饭量小', 'Small Eater'],
  'trait.light_sleeper.name': ['觉少', 'Light Sleeper'],
  'trait.forager.name': ['会捡漏', 'Forager'],
  'trait.quick_study.name': ['一点就通', 'Quick Study'],
  'trait.hothead.name': ['急性子', 'Hothead'],
  'trait.keen_nose.name': ['鼻子灵', 'Keen Nose'],
  'trait.clingy.name': ['黏人', 'Clingy'],
  'trait.hot_breath.name': ['火气大', 'Hot Breath'],
  'trait.dust_kicker.name': ['爱刨土', 'Dust Kicker'],
  'trait.drooler.name': ['口水多', 'Drooler'],
  'trait.venomous.name': ['嘴毒', 'Venomous'],
  'trait.scratcher.name': ['爱挠', 'Scratcher'],
  'trait.loudmouth.name': ['大嗓门', 'Loudmouth'],
  'trait.yawner.name': ['哈欠连天', 'Yawner'],
  'trait.heckler.name': ['爱打岔', 'Heckler'],
  'trait.show_off.name': ['人来疯', 'Show-off'],
  'trait.heel_nipper.name': ['咬脚跟', 'Heel Nipper'],
  'trait.wound_licker.name': ['会舔伤', 'Wound Licker'],
  'trait.loyal.name': ['护主', 'Loyal'],
  'trait.broom_tail.name': ['扫把尾', 'Broom Tail'],
  'trait.bell_breaker.name': ['破金钟', 'Bell Breaker'],
  'trait.sweet_dew.name': ['甘露涎', 'Sweet Dew'],
  'trait.five_venoms.name': ['五毒俱全', 'Five Venoms'],
  'trait.sandstorm.name': ['飞沙走石', 'Sandstorm'],
  'trait.lions_roar.name': ['狮子吼', "Lion's Roar"],
};

const KNACKS: Record<`knack.${KnackId}`, Phrase> = {
  'knack.pace': ['干什么活都快{percent}%', 'works {percent}% faster at any job'],
  'knack.heavyPace': ['伐木、采矿、搬运快{percent}%', 'logs, mines and hauls {percent}% faster'],
  'knack.guarding': ['守望楼时攻击+{percent}%', '+{percent}% attack on guard at a Tower'],
  'knack.meal': ['一顿饭多顶{percent}%的时间', 'a meal lasts it {percent}% longer'],
  'knack.rest': ['睡觉快{percent}%', 'gets its sleep done {percent}% faster'],
  'knack.haul': ['在小队里，采集多得{percent}%', 'on the team, you gather {percent}% more'],
  'knack.exp': ['经验多得{percent}%', 'gains {percent}% more EXP'],
  'knack.recovery': ['技能恢复快{percent}%', 'its skill recovers {percent}% faster'],
};

export const TRAIT_PHRASES = {
  ...NAMES,
  ...KNACKS,
  'trait.base': ['在洞府{does}', 'at the base, {does}'],
  'trait.wilds': ['在山野{does}', 'in the wilds, {does}'],
  'trait.road': ['遇妖王还会{does}', 'on a boss, it also {does}'],
  'trait.heckles': ['以{percent}%的几率打断蓄力', 'cuts {percent}% of wind-ups short'],
  'trait.off_road': ['{name}：路上用不着', '{name}: no use on the road'],
  'road_beast.skill': ['{name}，每{time}：{does}', '{name}, every {time}: {does}'],
  'trait.line': ['{name}：{does}', '{name}: {does}'],
} as const;
