import { talks } from './line';

export const CART_FOLK = talks({
  nine_cart: [
    [
      'nine',
      '这几天我自言自语都不敢出声。憋得直打嗝。',
      'I have stopped talking to myself, just in case. It has given me hiccups.',
    ],
  ],
  nine_cart_later: [
    [
      'nine',
      '我在查那六只耳朵。你们先赶路，有了消息，我就在这儿等。',
      'I am making inquiries about the ears. Go on with your journey. When I have something, I shall be here.',
    ],
  ],
  monk_cart: [
    [
      'monk',
      '为师想替他们拉一趟车。车没有动。他们都说，师父的心意到了。',
      'I tried to pull one of the carts for them. It did not move. They said that it was the thought that counted.',
    ],
  ],
  monk_cart_later: [
    [
      'monk',
      '装了二十年，比真会还累。为师有时讲经，讲到不懂的地方，声音也会大一些。',
      'Twenty years of pretending must be harder than knowing how. When I come to a passage that I do not understand, I too get louder.',
    ],
  ],
  earth_cart: [
    [
      'earth',
      '他们三个来的时候我见过。是来坛上吃供果的，刚爬上去，雨就下了。',
      'I saw those three arrive. They had climbed on the altar to eat the offerings, and it came on to rain.',
    ],
  ],
  otter_cart: [
    [
      'otter',
      '旱路真难走。我每送三封信，就得找个缸泡一会儿。',
      "It's dry work, the post. Every third letter I have to go and lie in a trough.",
    ],
  ],
  abbot_chat: [
    [
      'abbot',
      '寺拆了，钟化了。早课还做，在车辕上敲。',
      'They pulled down the temple and melted the bell. We still keep the hours. We knock on a cart.',
    ],
  ],
  abbot_told: [
    [
      'abbot',
      '我一夜没睡，一半是悔，一半是高兴。如今做什么事，我都多站一炷香。',
      'I lay awake all night, half of it sorry and half of it glad. Whatever I do now, I stay a quarter of an hour longer.',
    ],
  ],
  abbot_spared: [
    [
      'abbot',
      '笔用完了不必还。你那天看我的样子，像是有话。不说也好。',
      'Keep the brush. You looked that day as if you had something to tell me. I expect you were right not to.',
    ],
  ],
  cart_king_chat: [
    [
      'cart_king',
      '寡人的国家风调雨顺。寡人从窗户里看得清清楚楚。',
      'My kingdom has excellent weather. I can see it from my window.',
    ],
  ],
  cart_king_read: [
    [
      'cart_king',
      '寡人如今谁也不信了。早上有人说天亮了，寡人亲自出去看了看。',
      'I believe nobody now. This morning they told me it was daylight, and I went out to check.',
    ],
  ],
  cart_king_told: [
    [
      'cart_king',
      '他说完，寡人本想杀他。可寡人也有一句：寡人早就看见蝌蚪了。',
      'When he had finished I meant to have his head. But I had something to say too. I had noticed the tadpoles.',
    ],
  ],
  hauler_chat: [
    [
      'hauler',
      '楼里的水，全是我们拉的。那三位谁也离不了谁：倒一个，另两个马上给扶起来。',
      "We hauled every drop in that tower. Those three stick together, I'll say that. Knock one down and the others have him up again.",
    ],
  ],
  hauler_later: [
    [
      'hauler',
      '不拉车了，走路老往前栽。方丈说，过几年就直了。',
      'With no cart behind me I keep falling forwards. The Abbot says we shall straighten in a year or two.',
    ],
  ],
  acolyte_chat: [
    [
      'acolyte',
      '楼里的坛倒是真的，只是法力出不了屋。先求雨，才有水可冻；晒一回化冰，再晒一回才干。',
      "The altars in the tower do work, but only indoors. Rain first, or there's nothing to freeze. One sun thaws it, and another dries it.",
    ],
  ],
  red_cabinet: [['narrator', '一口朱红柜子，贴着三道封条。', 'A red lacquer cabinet, with three seals on the door.']],
  seat_chat: [
    [
      'narrator',
      '五十张桌子摞在一起。顶上有人打了个喷嚏，又假装是在念经。',
      'Fifty tables, one on another. Somebody at the top sneezes, and passes it off as scripture.',
    ],
  ],
  waiter_chat: [
    [
      'waiter',
      '今天是豆腐。他们俩都说随便，然后都问对方吃的是什么。',
      "It's bean curd today. They both say anything will do, and then ask what the other one's having.",
    ],
  ],
  waiter_later: [
    ['waiter', '他们俩合开了一家桌子铺。货是现成的。', 'They have gone into business together, selling tables.'],
  ],
  judge_chat: [
    [
      'judge',
      '本县断案，向来一碗水端平。如今没有水，就难了。',
      'Justice, they say, is a bowl of water held level. You see my difficulty.',
    ],
  ],
  zhang_chat: [['zhang', '我种的是水稻。别笑。', "I'm a rice farmer. Go on, laugh."]],
  li_chat: [
    [
      'li',
      '我家的水，先洗菜，再洗脸，再洗衣裳，最后沏茶待客。喝茶吗？',
      'In my house water does the vegetables, then faces, then the laundry, and then it makes tea for visitors. Tea?',
    ],
  ],
  rain_jar: [
    [
      'narrator',
      '一只坛子，贴着县衙的封条：“证物，勿饮。”',
      'A jar, under the magistrate\'s seal. "Evidence. Do not drink."',
    ],
  ],
  butcher_chat: [
    [
      'butcher',
      '买肉？不巧。要不要来点豆腐？我切得很凶。',
      'Meat? What bad luck. Would you care for some bean curd? I chop it savagely.',
    ],
  ],
  butcher_found: [
    [
      'butcher',
      '他们路过的时候，一人敲了一下我的案板。是早课的点子。我还以为他们恨我。',
      'Each of them knocked on my block as he passed. It was the rhythm of morning prayers. I had thought that they hated me.',
    ],
  ],
  barber_chat: [
    [
      'barber',
      '五百个和尚，没一个剃得起头。我天天看着生意从门口拉车过去。',
      'Five hundred monks, and not one can pay for a shave. I watch my fortune go by all day, pulling carts.',
    ],
  ],
  soldier_chat: [
    [
      'soldier',
      '午时打雷，我就换岗。那雷近来有点哑，有一回还咳嗽。',
      'I change guard by the noon thunder. It has been husky lately. Once it coughed.',
    ],
  ],
  san_shop: [
    [
      'san',
      '伞，没人买。所以也卖药，也卖兵器。买一件，送一把伞。不要也得送。',
      'Nobody wants umbrellas, so I do medicine and arms as well. Free umbrella with every purchase. I insist.',
    ],
  ],
  tian_inn: [['tian', '住店便宜，洗脸另算。', 'Beds are cheap. Washing is extra.']],
  tian_stay: [
    ['wukong', '住一晚。', "We'll stay the night."],
    [
      'narrator',
      '被子干得能立起来。生命和法力都恢复了。',
      "The quilts are so dry that they stand up. Everyone's HP and MP are restored.",
    ],
  ],
  tian_night: [
    [
      'bajie',
      '猴哥，你说梦话，知道吗？来回就一句。',
      'You talk in your sleep, Monkey, did you know? Always the same thing.',
    ],
    ['wukong', '“吃俺一棒”？', '"Take that"?'],
    ['sha', '不是。睡吧，大师兄。', 'No. Go to sleep, Brother.'],
  ],
  bear_hauling: [
    [
      'bear',
      '我出来跑长途了。看他们拉得辛苦，就替了三十辆。先问过的！这份斋饭你们拿着，是我买的。',
      'I do long-distance now. They looked so tired that I took over thirty carts. I asked first! Have this dinner. I paid for it.',
    ],
  ],
  wolf_parcel: [
    [
      'wolf',
      '黑风山来的包裹。他不敢露面，说你叫他别再让你看见。参是他自己种的，叫我一定说清楚。',
      "Parcel from Black Wind Mountain. He won't come, as you told him to stay there. He grew the ginseng himself. I was to be sure to say.",
    ],
  ],
  taibai_cart: [
    [
      'taibai',
      '老朽查了档：天庭从没往这儿派过雨。如今倒是每信必回，可这里二十年没人写信了。',
      'I have been through the files, and Heaven never sent this place any rain. We answer everything now. But nobody here has written for twenty years.',
    ],
  ],
  jin_cart: [
    [
      'jin',
      '我来量地。渠已经挖出陈家庄四百里了。本来只想挖到村口，大家停不下来。',
      "I'm surveying. Our ditch is four hundred li long now. It was only meant to reach the end of the village, but nobody likes to stop.",
    ],
  ],
  tower_shut: [
    [
      'sha',
      '门上写着“施法重地”。门缝里在往外淌水。先去问问国王吧。',
      'It says "Miracles in progress", and water is coming under the door. Let us see the King first, and then Nine.',
    ],
  ],
});
