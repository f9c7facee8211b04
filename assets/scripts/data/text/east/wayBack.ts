// From Vulture Peak to Chang'an.
import type { LegText } from './legText';

const descent: LegText = {
  name: ['下灵山', 'Down the Peak'],
  chapters: [
    ['经还没干', 'Still Damp', '老龟想起来，还有一句没骂。', 'The turtle has thought of something else.'],
    ['出门手续', 'Exit Papers', '进来要盖章，出去也要。', 'One seal to come in. Two to leave.'],
    ['借书到期', 'Overdue', '原来经是借的。', 'It seems that the scrolls were a loan.'],
    ['回头船', 'Return Fare', '船还是没底，票价涨了。', 'Still no bottom, and the fare is up.'],
    ['再吃一顿', 'One More Meal', '寇员外这回锁了门。', 'This time Squire Kou has locked us in.'],
    ['月下追兵', 'The Jilted Moon', '绣球还在，准头更好了。', 'She kept the bouquet, and has practised.'],
    ['落灰的洞', 'A Speck of Dust', '上回的脚印，他还留着。', 'He has kept our footprints, as evidence.'],
    ['青龙晚照', 'Sunset Hill', '头一回，太阳落在背后。', 'For once, the sun sets behind us.'],
    ['灯火满桥', 'Lamps Alight', '油没人偷了，亮得睡不着。', 'With the oil left alone, nobody can sleep.'],
  ],
};

const harvest: LegText = {
  name: ['秋收路', 'Harvest Road'],
  chapters: [
    ['九口之家', 'Nine to Feed', '爷爷还记着，九个头都记着。', 'Grandpa remembers. All nine of him.'],
    ['又一场酒', 'Another Party', '钉耙请随身带好。', 'Keep your rake with you at all times.'],
    ['新米下来', 'New Rice', '雨下了，米山又长回去了。', 'It rained, and the rice heap grew back.'],
    ['雾散了', 'The Fog Lifts', '这回真是蒸馒头的汽。', 'This time it really is steam from buns.'],
    ['满城光头', 'All Shaven', '光头如今是时兴的样式。', 'The bald look has caught on at court.'],
    ['洞底', 'The Bottom', '原来有底，只是不好意思说。', 'There was one. She was too shy to say.'],
    ['晚钟', 'Evening Bell', '钟补好了，脾气没补。', 'The bell is mended. Its temper is not.'],
    ['柳叶黄', 'Yellow Willows', '右三圈，左三圈，才出得去。', 'To leave: three turns right, three left.'],
    ['笼里有鹅', 'Geese at Last', '孩子回了家，鹅很不满意。', 'The children are out. The geese object.'],
  ],
};

const empty_city: LegText = {
  name: ['月下狮驼', 'Lion-Camel by Night'],
  chapters: [
    ['空城', 'The Empty City', '舅舅吃素了，心情很差。', 'The uncle is on vegetables, and cross.'],
    ['夜行轿', 'The Night Chair', '这回我们自己走，多谢。', 'We will walk this time, thank you.'],
    ['旧居', 'Old Lodgings', '行者有口锅落在他肚里了。', 'Wukong left a pan inside the host.'],
    ['漏气的瓶', 'The Leaky Vase', '谁钻的眼，它一清二楚。', 'It knows very well who made the hole.'],
    ['一人巡山', 'The Last Patrol', '没人告诉他已经散伙了。', 'Nobody has told him that it is over.'],
    ['凉茶', 'Cold Tea', '一千只眼，一只也没合过。', 'All those eyes, and not a wink of sleep.'],
    ['旧网', 'Cobwebs', '师父说，这回他不去化斋。', 'The master offers not to go begging.'],
    ['泉中月', 'Moon in the Spring', '门口新立了牌子：鲶鱼免进。', 'There is a new sign: no catfish.'],
    ['一路白丝', 'Loose Ends', '干儿子长大了，刺也是。', 'The godson has grown. So has the sting.'],
  ],
};

const red_leaves: LegText = {
  name: ['红叶岭', 'Red Leaf Ridge'],
  chapters: [
    ['铃又响了', 'Ring Twice', '说了别摇，八戒没听见。', 'Bajie did not hear the part about bells.'],
    ['有去有来', 'Go-and-Come', '国王想再配一丸，马不肯。', 'The king wants more. The horse says no.'],
    ['果子又熟', 'Ripe Again', '路是八戒开的，果子照掉。', 'Bajie cleared it. Then came autumn.'],
    ['小小雷音', 'Littler Thunder', '见过真的，就看出漆没干。', 'After the real one, you notice the paint.'],
    ['返场', 'Encore', '没人叫好，它也要再合一次。', 'Nobody asked, but it will clap again.'],
    ['杏子落了', 'Fallen Apricots', '日子她已经定好了。', 'She has gone ahead and fixed the date.'],
    ['下半首', 'The Second Verse', '上回那首，他还没念完。', 'He had not finished when we left.'],
    ['落叶诗会', 'Collected Leaves', '一片叶子一首诗，正是深秋。', 'One poem for each leaf, and it is autumn.'],
    ['又长满了', 'Grown Back', '八戒说，这回轮到别人。', "Bajie says that it is someone else's turn."],
  ],
};

const cold_ashes: LegText = {
  name: ['雨中火焰山', 'The Mountain, Put Out'],
  chapters: [
    ['再数一遍', 'The Recount', '少了一个头，意见没少。', 'One head fewer, and as many opinions.'],
    ['水涨了', 'High Water', '龙王说，雨也是女婿送的。', 'The rain, too, came from his son-in-law.'],
    ['塔又脏了', 'Thirteen Floors', '扫帚还在老地方。', 'The broom is where we left it.'],
    ['冷灰', 'Cold Ashes', '扇了四十九下，雨就没停过。', 'We fanned it out. It has rained since.'],
    ['还扇子', 'The Fan Returned', '她数了数，说少一根筋。', 'She says that it was not bent before.'],
    ['分家', 'The Settlement', '牛走了，账还在。', 'The Bull has gone. The bills have not.'],
    ['又多一个', 'One Over Again', '他说经是他取的。', 'He says that he fetched the scrolls.'],
    ['雨打琵琶', 'Pipa in the Rain', '弦受了潮，尾巴没有。', 'The strings are damp. The tail is not.'],
    ['自带水', 'Bring Your Own', '八戒一路闭着嘴。', 'Bajie keeps his mouth shut in the rain.'],
  ],
};

const thin_ice: LegText = {
  name: ['天河晓色', 'The River at Dawn'],
  chapters: [
    ['圈还在', 'The Circle', '这回人人都站在里头。', 'This time everyone stays inside it.'],
    ['天冷加衣', 'Wrap Up Warm', '背心降价了，还是别试。', 'The vests are on sale. Still no.'],
    ['走桥', 'Take the Bridge', '没有桥。问过三遍了。', 'There is none. We asked three times.'],
    ['陈家早饭', 'Chen Breakfast', '庄上给我们塑了像，不太像。', 'They have made statues of us. Roughly.'],
    ['油凉了', 'Cold Oil', '他想再比一场，比什么都行。', 'He wants a rematch, at anything.'],
    ['新的圣水', 'Fresh Holy Water', '他们至今不肯谈那件事。', 'They still prefer not to discuss it.'],
    ['求晴', 'Praying for Sun', '头找回来了，装得有点歪。', 'He has his head back, nearly straight.'],
    ['河神回府', 'The Owner Is In', '如今轮到外甥在门外哭。', 'Now it is the nephew who cries outside.'],
    ['迟到的信', 'Late Post', '请帖送到了：请吃唐僧。', 'An invitation at last. We are dinner.'],
  ],
};

const new_year: LegText = {
  name: ['雪里平顶山', 'Flat-Top in Snow'],
  chapters: [
    ['回家过年', 'Home for New Year', '孩子放假了，带着火。', 'The boy is home for the holidays, alight.'],
    ['雪压枯松', 'Snow on Dry Pine', '树上绑着个雪人。接着走。', 'A snowman is tied to a tree. Walk on.'],
    ['井上加盖', 'A Lid on the Well', '百姓有点想念那个假的。', 'People rather miss the false one.'],
    ['走亲戚', 'Visiting Family', '亲戚全到了，都记得我们。', 'All the relatives are in, and know us.'],
    ['点名', 'Roll Call', '他改口喊封号了，也别应。', 'He uses your title now. Keep quiet.'],
    ['山又多了', 'Four Hills Pass', '他又输了一场嘴仗。', 'He has lost another argument.'],
    ['给奶奶拜年', "Granny's Blessing", '红包里是根绳子。', 'The red envelope has a rope in it.'],
    ['天漏了', 'The Sky Leaks', '装过一回，就总往下掉白的。', 'It has flaked ever since it was bottled.'],
    ['退货', 'A Refund', '他带着那根毫毛，等了十年。', 'He has waited ten years, with the hair.'],
  ],
};

const still_sands: LegText = {
  name: ['流沙夜渡', 'The Sands Asleep'],
  chapters: [
    ['又请假了', 'On Leave Again', '天上少了一颗星，数得出来。', 'One star is missing tonight. Guess which.'],
    ['夜班', 'The Night Shift', '总算赶上他当班的时候。', 'At last we call during his hours.'],
    ['第四回', 'The Fourth Time', '师父说：这回你看着办。', 'This time the master looks away.'],
    ['夜宵', 'A Late Supper', '饭还是那碗，还在动。', 'The same rice, and still moving.'],
    ['袖里过夜', 'Up His Sleeve', '结拜的哥哥，非要留客。', 'A sworn brother insists that we stay.'],
    ['果子有数', 'All Counted', '每个果子都编了号。', 'Every fruit now wears a number.'],
    ['女儿都嫁了', 'All Married Off', '八戒说他只是顺路问问。', 'Bajie was only asking in passing.'],
    ['沙僧回家', 'Sha Looks In', '他看了一眼，说还是挑担好。', 'One look, and he picks up the bags again.'],
    ['经比毛重', 'Heavy Reading', '鹅毛都沉，何况五千卷。', 'Feathers sink. We have 5,048 scrolls.'],
  ],
};

const changan: LegText = {
  name: ['春到长安', "Spring in Chang'an"],
  chapters: [
    ['春风', 'A Spring Breeze', '头一回看清，风景真不错。', 'So that is the view. It is rather good.'],
    ['守山的熊', 'The Bear on Duty', '他有了差事，要查行李。', 'He has a job now, and must see the bags.'],
    ['新方子', 'A New Recipe', '如今要的是一位佛。', 'It now calls for one Buddha.'],
    ['新竹', 'Bamboo Shoots', '会动的那根也醒了。', 'The one that moves is awake too.'],
    ['重修观音院', 'Rebuilt in Stone', '长老想看看经，就一晚。', 'He would like the scrolls, just overnight.'],
    ['饮马', 'Watering the Horse', '白马不想谈上一匹。', 'The horse will not discuss the last horse.'],
    ['山下桃树', 'The Peach Tree', '当年吐的核，长成了。', 'It grew from a stone Wukong spat out.'],
    ['绕开那坑', 'Mind the Pit', '师父记得路，还是掉了进去。', 'The master remembers it, and falls in.'],
    ['长安城外', "Chang'an Gate", '头一只妖怪，等了十四年。', 'Our first monster has waited up for us.'],
  ],
};

export const WAY_BACK = {
  descent,
  harvest,
  empty_city,
  red_leaves,
  cold_ashes,
  thin_ice,
  new_year,
  still_sands,
  changan,
};
