import { talks } from './line';

export const CART_ERRANDS = talks({
  in_the_cabinet_offer: [
    [
      'acolyte',
      '隔板猜物！鹿力大仙亲传！猜中柜子里是什么，赢一面招贤令。每人一回。',
      "Guess what's in the cabinet, as taught by the Deer Immortal! One try each, and a prize if you're right.",
    ],
    [
      'acolyte',
      '给个提示：今早是我亲手放的，一个桃。所以从来没人猜错。所以大仙不让我摆了。今天是最后一天。',
      "Here's a hint: I put a peach in this morning. Nobody has ever lost, so it's my last day.",
    ],
  ],
  clue_peach: [
    [
      'hauler',
      '那位胖长老？刚才跟我借了把锥子，绕到柜子后头去了。回来的时候下巴是湿的。',
      'Your stout friend? He borrowed my awl just now and went behind the cabinet. He came back with a wet chin.',
    ],
    [
      'bajie',
      '那是汗。再说，我吃东西有分寸，硬的从来不咽。',
      'That was sweat. Besides, I am a delicate eater. I never swallow anything hard.',
    ],
  ],
  clue_cabinet: [
    [
      'narrator',
      '封条完好。背板上有个新洞，刚好伸得进一张长嘴。摇一摇，里头嗒的一声，很轻。',
      'The seals are whole. In the back is a new hole, the size of a snout. When the cabinet is rocked, something small goes click.',
    ],
  ],
  in_the_cabinet_done: [['acolyte', '想好了？柜子里是什么？', "Ready? What's in the cabinet?"]],
  guess_peach: [
    ['wukong', '一个桃。', 'A peach.'],
    [
      'acolyte',
      '当然是……一个桃核？我赢了？我头一回赢！我该怎么办？',
      "Of course it's a... peach stone? I've won? I've never won! What do I do?",
    ],
  ],
  guess_stone: [
    ['wukong', '一个桃核。', 'A peach stone.'],
    [
      'acolyte',
      '哈，错了，是……桃核。神了！您这是跟哪位大仙学的？',
      "Ha! No, it's a... stone. A miracle! How do you do it?",
    ],
    ['wukong', '跟一头猪同路几年，你也会。', 'Travel with a pig for a few years. It comes.'],
  ],
  guess_nothing: [
    ['wukong', '什么也没有。', 'Nothing at all.'],
    ['acolyte', '差一点！还剩个核。……怎么只剩个核？', "So close! There's a stone. ...Why is there a stone?"],
  ],
  jar_of_rain_offer: [
    [
      'judge',
      '昨天刮风，王宫的雨飘出来一坛。从张家的屋檐，流进了李家的坛子。两家都说是自己的。',
      "Yesterday the wind blew some of the palace rain this way. It ran off Zhang's roof into Mother Li's jar, and both of them claim it.",
    ],
    [
      'judge',
      '本县查遍了律例。上一回有雨可争，还是前朝。你是外乡人，你来断。',
      'I can find no precedent. It is so long since there was any rain to sue over. You are from outside. You judge.',
    ],
  ],
  clue_roof: [
    [
      'zhang',
      '雨是天上来的，先落在谁家就是谁的。我那屋顶三年没开张了。',
      'Rain is from Heaven, and belongs where it lands. That roof has waited three years for some business.',
    ],
  ],
  clue_owner: [
    [
      'li',
      '他的屋顶留住了吗？没有。我的坛子留住了。天给的东西，谁接着算谁的。',
      'Did his roof keep it? No. My jar did. What Heaven sends is for whoever catches it.',
    ],
  ],
  clue_duckweed: [
    [
      'narrator',
      '半坛浑水，漂着浮萍。坛底有一只蝌蚪，还有一小截磨断的麻绳，带着血。',
      'Half a jar of brown water, with duckweed. At the bottom are a tadpole and a frayed end of hauling rope. There is blood on the rope.',
    ],
  ],
  jar_of_rain_done: [
    ['judge', '两家都说是天给的。依你看，这坛水该归谁？', 'Both say that it came from Heaven. Whose is it?'],
  ],
  rain_to_zhang: [
    ['wukong', '归张家。先落在他的屋顶。', "Zhang's. It fell on his roof first."],
    [
      'judge',
      '就这么判。……李婆婆说水可以给，坛子不借。张大正用帽子往家捧。',
      'So ordered. ...Mother Li says he may have the water but not the jar. He is taking it home in his hat.',
    ],
  ],
  rain_to_li: [
    ['wukong', '归李家。是她接住的。', "Mother Li's. She caught it."],
    [
      'judge',
      '就这么判。……张大把屋檐锯短了三尺。下回谁也别想接着。',
      'So ordered. ...Zhang has sawn a yard off his eaves. Next time nobody gets any.',
    ],
  ],
  rain_to_monks: [
    ['wukong', '归和尚。是他们从河里拉来的。', "The monks'. They hauled it from the river."],
    [
      'judge',
      '蝌蚪，本县也看见了。全城都看见了。只是没人想当头一个看见的。',
      'I saw the tadpole too. The whole town has seen tadpoles. Nobody wanted to be the first.',
    ],
    [
      'narrator',
      '两家一起把坛子抬到了路边。拉车的和尚一人一口，传了十一个人。诉讼费退给了你们。',
      'Zhang and Mother Li carry the jar to the roadside together. It does for eleven monks. The court pays you its fee.',
    ],
  ],
  sitting_match_offer: [
    [
      'waiter',
      '那两摞桌子顶上，一个和尚，一个道士，比坐禅。谁先下来谁输。比了十一年了。',
      "There's a monk up one pile of tables and a Taoist up the other. First one down loses. It's been eleven years.",
    ],
    [
      'waiter',
      '饭是我用篮子吊上去的。吊下来的也是我管。求你们了，让他们下来吧。',
      'I send their dinners up in a basket. I also deal with what comes down. Please make them stop.',
    ],
  ],
  clue_monk: [
    [
      'narrator',
      '上面传来声音：“贫僧早已不在乎输赢。贫僧比他不在乎得多。”',
      'A voice from above. "I have long ceased to care about winning. I care a great deal less than he does."',
    ],
  ],
  clue_taoist: [
    [
      'narrator',
      '上面传来声音：“上善若水，甘居人下。论谦让，他这辈子也别想赢我。”',
      'A voice from above. "The sage takes the lowest place, like water. He will never beat me at humility."',
    ],
  ],
  sitting_match_done: [
    [
      'waiter',
      '有办法吗？我今年十四了，想学门别的手艺。',
      "Any ideas? I'm fourteen. I'd like to learn a different trade.",
    ],
  ],
  sitting_bug: [
    ['wukong', '我变条蜈蚣，叮道士一口。', "I'll turn into a centipede and bite the Taoist."],
    [
      'narrator',
      '道士应声而落。和尚赢了，下来以后发现没人记得赌的是什么。',
      'The Taoist comes down at once. The monk has won, and climbs down to find that nobody remembers the stakes.',
    ],
  ],
  sitting_humble: [
    ['wukong', '喊：谁更看得开，谁先下来。', 'Shout: the less proud of you will come down first.'],
    [
      'narrator',
      '两个人同时跳了下来。他们躺在地上，争论是谁先着的地。',
      'They jump together, and lie on the ground disputing who hit it first.',
    ],
    [
      'waiter',
      '十一年的饭钱，他们抢着付！多出来的一份归你们。',
      'They both insist on paying for all the dinners! You have the spare lot.',
    ],
  ],
  sitting_draw: [
    ['wukong', '喊：平局，都下来吧。', "Shout: it's a draw, come down."],
    [
      'narrator',
      '两位都欣然同意，并且请对方先走。小二叹了口气，去装晚饭。',
      'Both accept gladly, and each says, "After you." The boy sighs, and goes to fill the basket.',
    ],
  ],
  sitting_down: [
    [
      'waiter',
      '下来了！我的脖子……原来人的脸是朝前长的。',
      "They're down! Oh, my neck. So this is what straight ahead looks like.",
    ],
  ],
  five_hundredth_offer: [
    [
      'hauler',
      '我们是五百个，可车只有四百九十九辆。有个师兄十年前跑了，听说还在城里。',
      'There are five hundred of us, and only four hundred and ninety-nine carts. One ran off ten years ago. They say he is still in town.',
    ],
    [
      'hauler',
      '不是要抓他。每天夜里，有人往我们棚里放一筐馒头。我们想道个谢。广场上有三个光头，你去问问。',
      "We don't want him caught. Someone leaves buns in our shed every night, and we'd like to say thank you. There are three bald men in the square.",
    ],
  ],
  clue_barber: [
    [
      'barber',
      '我这头？自己剃的，当招牌。馒头？我天一黑就喝酒啃猪头肉，醉到天亮。',
      "This? I shave it myself, as a sample. Buns? I'm at the wine and the cold pork by dusk, and dead to the world till morning.",
    ],
  ],
  clue_butcher: [
    [
      'butcher',
      '我是屠户，杀生的，凶得很。今天没肉。昨天也没有。那几头猪还不到时候。',
      'I am a butcher. I take life. I am very fierce. No meat today. No, nor yesterday. The pigs are not ready.',
    ],
    ['sha', '那头猪，胡子都白了。', 'That one has gone grey.'],
    ['butcher', '它叫慧明。……我是说，它叫五花。', 'That is Brother Wisdom. ...I mean, that is Chops.'],
  ],
  clue_soldier: [
    [
      'soldier',
      '头盔磨的，三十年了。阿弥陀佛？那是口头禅。我夜夜在城楼上站岗，一步也走不开。',
      "Thirty years of helmet did this. I do say \"Amitabha\", but it's just a habit. I'm on the wall all night, and can't stir a step.",
    ],
  ],
  five_hundredth_done: [
    [
      'hauler',
      '是哪一个？我们只能悄悄谢一回，多了监工要起疑。',
      'Which is he? We can only risk thanking one. The overseer would notice.',
    ],
  ],
  missing_barber: [
    ['wukong', '剃头匠。', 'The barber.'],
    [
      'narrator',
      '四百九十九个和尚路过剃头铺，一人点了一下头。剃头匠吓得关了三天门。馒头照旧来。',
      "Four hundred and ninety-nine monks nod as they pass the barber's. He shuts for three days, in terror. The buns keep coming.",
    ],
  ],
  missing_butcher: [
    ['wukong', '屠户。', 'The butcher.'],
    [
      'hauler',
      '慧慈师兄！他连蚊子都不打，亏他想得出藏在肉铺里。这个给你，是车辙里捡的。',
      "Brother Mercy! He couldn't swat a gnat. Of course nobody would look in a butcher's. Take this. We found it in a rut.",
    ],
  ],
  missing_soldier: [
    ['wukong', '老兵。', 'The old soldier.'],
    [
      'narrator',
      '和尚们路过城楼，一齐合十。老兵不明所以，还了个礼，心里暖了一整天。馒头照旧来。',
      'The monks bow as they pass the wall. The soldier has no idea why, and feels warm all day. The buns keep coming.',
    ],
  ],
  sign_here_offer: [
    [
      'otter',
      '我改行送信了，先清旧账。这是水府的回执：二十年前，车迟国，大雨一场，还没人签收。',
      "I got that job with the post. First I'm clearing my old dockets. Twenty years ago, Cart-Slow, one downpour: never signed for.",
    ],
    [
      'otter',
      '信在路上飘了七天，大王一收到就下了。下单的是个方丈。你替我跑一趟？我怕看他的脸。',
      "The prayer took seven days to drift to us, and the King did it at once. It was ordered by an abbot. Would you? I can't face him.",
    ],
  ],
  sign_here_errand: [
    [
      'abbot',
      '二十年前那场雨？是老衲没用。念了七天，心不诚。下坛才一炷香，人家一上去就下了。',
      'That rain? I failed. Seven days I prayed, and my heart was not pure. I had hardly stepped down when it came for the others.',
    ],
    [
      'abbot',
      '五百个孩子替我拉车。我如今只求一件事：别让我知道，其实再多站一会儿就好了。',
      'Five hundred boys pull carts because of me. My one comfort is that nothing I could have done would have helped.',
    ],
  ],
  rain_tell: [
    ['wukong', '那场雨是你求来的。签字吧。', 'It was your rain. Sign here.'],
    [
      'abbot',
      '……一炷香。我再站一炷香就好了。',
      '...A quarter of an hour. If I had stood there a quarter of an hour more.',
    ],
    [
      'abbot',
      '可是，它听见了？我念的，真有人听见了？笔给我。手有点抖，你扶着纸。',
      'But it was heard? What I said was actually heard? Give me the brush. Hold the paper, I am not steady.',
    ],
  ],
  rain_keep: [
    ['wukong', '没什么。找你借支笔。', "It's nothing. I came to borrow a brush."],
    [
      'narrator',
      '悟空转过墙角，在回执上签了四个字：“方丈收讫。”又在旁边写：“好雨。”',
      'Round the corner, Wukong signs the docket "Received, the Abbot". Under Remarks he puts: "Good rain."',
    ],
  ],
  sign_here_done: [
    [
      'otter',
      '销账了。二十年，就差这么一笔。干这行我才知道，送到和送对，是两回事。',
      "That closes it. Twenty years, for one signature. I'm finding that on time and in time are different things.",
    ],
  ],
});
