// From Chang'an to Flower-Fruit Mountain. Wukong has asked everyone home for peaches, and word has got about.
import type { LegText } from './legText';

const farewells: LegText = {
  name: ['长亭雨', 'The Long Goodbye'],
  chapters: [
    ['出东门', 'The East Gate', '经交了。行者说：上我家吃桃。', "Scrolls delivered. Peaches at Wukong's."],
    ['十里长亭', 'Ten Miles Out', '老松赶来送行，带着诗。', 'Lord Pine sees us off, in verse.'],
    ['二十里', 'Twenty Miles Out', '他们还在送。', 'They are still seeing us off.'],
    ['折柳', 'A Willow Twig', '折一枝留念，那枝喊了疼。', 'We pick one as a keepsake. It yells.'],
    ['锣鼓相送', 'The Band', '乐队只来了一位，够响了。', 'Only the cymbals came. It is enough.'],
    ['小花果山', 'Little Home', '这么快就到了？当然没有。', 'Here already? You know better by now.'],
    ['长长的路', 'A Winding Road', '这段路有鳞。', 'This stretch of it has scales.'],
    ['走了风声', 'Word Gets Out', '请客的事，他念了一路。', 'He is reading our guest list aloud.'],
    ['不请自来', 'Uninvited', '听说有桃，妖怪全上路了。', 'Every monster has heard of the feast.'],
  ],
};

const shore: LegText = {
  name: ['东海岸', 'The Eastern Shore'],
  chapters: [
    ['路到头了', 'Out of Land', '船夫换了片更深的水。', 'The ferryman has found deeper water.'],
    ['赶海', 'Low Tide', '总管把海也搅浑了。', 'The steward has muddied an entire sea.'],
    ['海边人家', 'Sea View', '夫人又有了三个女儿。', 'The widow has three new daughters.'],
    ['人参果摊', 'The Fruit Stall', '只许看，看也要挨骂。', 'You may look, and be scolded for it.'],
    ['一袖海风', 'A Sleeve of Wind', '大仙要比比谁家果子好。', 'He has come to compare orchards.'],
    ['船上的饭', 'A Packed Lunch', '她说这回是海鲜，本来就动。', 'Seafood, she says. It is meant to move.'],
    ['白沙', 'White Sand', '别问沙子为什么这么白。', 'Do not ask what makes it so white.'],
    ['灯塔', 'The Lighthouse', '还是夜班，还是喊人。', 'Still on nights. Still calling for help.'],
    ['看星行船', 'A Star to Steer By', '指路的那颗星又下来了。', 'The one that we steer by has come down.'],
  ],
};

const eastern_sea: LegText = {
  name: ['东海月', 'The Eastern Sea'],
  chapters: [
    ['瓶中信', 'A Bottled Letter', '收信的不是我们，照例。', 'Addressed to somebody else, as usual.'],
    ['舅舅的海', "His Uncle's Sea", '这回他真有个舅舅在附近。', 'For once, the uncle really is near by.'],
    ['海上求雨', 'Rain at Sea', '没人需要，他求得很灵。', 'Nobody needs it, so it works every time.'],
    ['水是咸的', 'Salt Water', '他尝了一口，起了疑心。', 'He takes one sip, and has his suspicions.'],
    ['冷龙', 'The Ice Dragon', '锅底那条龙，把海冻上了。', 'Let out of the pot, it has frozen the sea.'],
    ['龙宫后门', 'The Back Door', '龙王听说行者来，不在家。', 'For Wukong, the Dragon King is out.'],
    ['大鱼池', 'A Bigger Pond', '他以为这都是他的缸。', 'He takes all this for his bowl.'],
    ['借的披挂', 'Borrowed Armour', '龙宫想要回那身行头。', 'The palace would like its outfit back.'],
    ['定海的坑', 'Where It Stood', '金箍棒原先就插在这儿。', 'There is still a staff-shaped hole.'],
  ],
};

const aolai: LegText = {
  name: ['傲来国', 'The Land of Aolai'],
  chapters: [
    ['上岸', 'Landfall', '有人在卖行者的毫毛。', "Somebody is selling Wukong's hairs."],
    ['半边天', 'Half a Sky', '晚霞是真的，他想装走。', 'The sunset is real. He wants it bottled.'],
    ['老太太先请', 'Elders First', '她赴宴，照旧自带绳子。', 'She is going to the feast, with her rope.'],
    ['山外有山', 'A Spare Mountain', '他带了座山当贺礼。', 'He has brought one as a present.'],
    ['来客名单', 'The Guest List', '他主动要求在门口唱名。', 'He has offered to call out the names.'],
    ['一家都来', 'Plus Forty', '请了一位，来了一族。', 'One was asked. The clan has come.'],
    ['空的兵器库', 'The Bare Armoury', '当年那阵风，国王还记得。', 'The king recalls a certain gust of wind.'],
    ['问路', 'Directions', '他一指，连行者也不认得家了。', 'After his, even Wukong is lost.'],
    ['小孩那桌', "The Children's Table", '三百岁了，他不肯坐。', 'At three hundred, he will not sit there.'],
  ],
};

const home: LegText = {
  name: ['花果山', 'Flower-Fruit Mountain'],
  chapters: [
    ['山门', 'The Foot of the Hill', '比记得的小，花倒多了。', 'It is smaller than he remembers.'],
    ['桃花', 'Peach Blossom', '来早了，桃还没结。', 'We are early. There are no peaches yet.'],
    ['大扫除', 'Spring Cleaning', '五百年没人收拾过。', 'Nobody has tidied for 500 years.'],
    ['猴子猴孙', 'The Grandchildren', '四万七千只，混着一只兔子。', 'Forty-seven thousand, and one rabbit.'],
    ['铁板桥', 'Iron Plank Bridge', '有人想偷猴子的东西，真敢。', 'Somebody is trying to rob monkeys.'],
    ['水帘', 'The Water Curtain', '船没有底，正好过瀑布。', 'At last, a use for a boat that drains.'],
    ['石桌石碗', 'Stone Bowls', '尊者来了，问有没有回礼。', 'The clerk asks if there are party favours.'],
    ['最后一个章', 'The Last Seal', '回家也要办手续。', 'There is a form for coming home.'],
    ['那块石头', 'The Stone', '老龟游过了东海，来听回话。', 'The turtle has swum here for his answer.'],
  ],
};

export const WAY_HOME = { farewells, shore, eastern_sea, aolai, home };
