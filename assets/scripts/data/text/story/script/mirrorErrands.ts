import { talks } from './line';

export const MIRROR_ERRANDS = talks({
  which_master_offer: [
    [
      'earth',
      '大圣，小老儿该管哪一位的饭？两个唐长老，一个是真的，一个是猴子扮的，戏服底下看不出来。',
      'Great Sage, which one do I feed? There are two Tripitakas. One is a monkey in costume, and it is a very good costume.',
    ],
    [
      'earth',
      '假的那位，台词全是从六耳的底稿里背的。您去各说一句话。',
      "The false one learned all his lines from Six-Ears' files. Have a word with each.",
    ],
  ],
  clue_kind_master: [
    [
      'monk',
      '悟空，你瘦了。这一路，多半是为师错怪了你。每回念那个咒，为师的头也疼。',
      'Wukong, you are thinner. I have often been wrong about you, and you right. When I say the spell, my own head hurts.',
    ],
    ['wukong', '……师父？', '...Master?'],
  ],
  clue_cross_master: [
    [
      'monk',
      '悟空，你又到哪里去了？斋呢？衣裳怎么破成这样？那边那个人一直学我，你不许打他。',
      'Wukong, where have you been? Where is supper? Look at the state of your coat. That person keeps copying me, and you are not to hit him.',
    ],
  ],
  which_master_done: [['earth', '哪一位是真的？', 'Which is the real one?']],
  master_kind: [
    ['wukong', '说他错怪了我的那个。', 'The one who said he was wrong about me.'],
    [
      'narrator',
      '那位师父很抱歉地从袈裟底下抽出一条尾巴，走了。',
      'That Master apologetically draws a tail from under his cassock, and goes.',
    ],
  ],
  master_cross: [
    ['wukong', '问我要斋饭的那个。', 'The one who wants his supper.'],
    [
      'earth',
      '一点不错。另一位已经去卸妆了。这是小老儿跟人打赌赢的，分您一半。',
      'Quite right. The other has gone to take off his make-up. I had a bet on you. Here is your half.',
    ],
  ],
  master_found: [
    [
      'sha',
      '大师兄，假的那个，台词是从底稿里背的。底稿里只有人家真嘀咕过的话。',
      'Brother, the false one had his lines from the files. There is nothing in the files but what people have really muttered.',
    ],
    ['wukong', '……我去化斋。化点好的。', "...I'll go and find his supper. Something nice."],
  ],
  real_peach_offer: [
    [
      'painter',
      '满山的桃树都是我画的，只有一棵是真的，从老山上抢出来的。该浇水了，可我画得太好，认不出了。',
      "I painted every tree here but one, which we saved from the old mountain. It needs watering, and I'm so good that I can't tell which it is.",
    ],
    [
      'painter',
      '就在那三棵里头。水一浇，画的就毁了，所以只能浇一棵。我画东西，向来照着最好的样子画。',
      "It's one of those three. Water ruins paint, so I get one try. I always paint a thing as it ought to be.",
    ],
  ],
  clue_left_tree: [
    [
      'narrator',
      '左边这棵，桃子又大又红，个个一样。闻着有桃香，是从树后一只小香炉里来的。',
      'The left-hand tree has big red peaches, all alike. There is a scent of peach, which comes from a small burner behind the trunk.',
    ],
  ],
  clue_middle_tree: [
    [
      'narrator',
      '中间这棵，叶子上有一滴露水，正要落下，美极了。已经是下午了。',
      'On the middle tree a dewdrop is just about to fall from a leaf. It is exquisite. It is also mid-afternoon.',
    ],
  ],
  clue_right_tree: [
    [
      'narrator',
      '右边这棵有点歪，颜色也不大对。最大的桃上有个洞，洞里有谁缩了回去。',
      'The right-hand tree is lopsided, and not quite the right green. Its best peach has a hole in it. Something withdraws into the hole.',
    ],
  ],
  real_peach_done: [['painter', '浇哪一棵？', 'Which do I water?']],
  peach_left: [
    ['wukong', '左边的，有桃香。', 'The left. It smells of peaches.'],
    [
      'painter',
      '……化了。那是我的代表作。原来是右边那棵丑的，我还一直想把它改改。',
      "...It's running. That was my masterpiece. So it's the ugly one on the right. I had been meaning to touch it up.",
    ],
  ],
  peach_middle: [
    ['wukong', '中间的，有露水。', 'The middle. It has dew on it.'],
    [
      'painter',
      '……化了。那滴露水我画了一个月。原来是右边那棵丑的，我还一直想把它改改。',
      "...It's running. That drop took me a month. So it's the ugly one on the right. I had been meaning to touch it up.",
    ],
  ],
  peach_right: [
    ['wukong', '右边的，有虫。', 'The right. It has a worm.'],
    [
      'painter',
      '对，我绝不会画虫。……它喝了。原来真的东西，是有人要吃的那个。这个给你。',
      "Yes, I would never paint a worm. ...It's drinking. So the real one is the one that somebody wants to eat. Here, this is for you.",
    ],
  ],
  born_here_offer: [
    [
      'beng',
      '大王，不管您是哪一位，有件事得断。小不点是搬来以后生的，没见过老山。他算不算花果山的猴？',
      'Majesty, whichever you are, I need a ruling. Pip was born after the move, and never saw the old place. Is he a Flower-Fruit monkey or not?',
    ],
    [
      'beng',
      '老的们说不算，山是假的。名册我不敢乱填。祖宗的规矩在西北角的碑上。',
      'The old ones say no, as the mountain is false. I have the roll to keep. The law is on the stone, in the north-west corner.',
    ],
  ],
  clue_cub: [
    [
      'cub',
      '他们说真的瀑布是湿的，我不信。我就喜欢这个。我天天想从潭这边跳过去，他们不让，说没意义。',
      "They say real waterfalls are wet, but I don't believe it. I like ours. I want to jump through, only they say it wouldn't count.",
    ],
  ],
  clue_law: [
    [
      'narrator',
      '碑是纸糊的，字是照抄的：“不问哪里生，不问谁家养。闭眼跳得过，便是我一党。”',
      'The stone is papier-mâché, but the words are copied true: "Never mind where born, or who to. Shut your eyes and jump, and you\'re one of us too."',
    ],
  ],
  born_here_done: [['beng', '名册上怎么写？', 'What do I put?']],
  cub_no: [
    ['wukong', '不算。这儿不是花果山。', "He isn't. This is not the mountain."],
    [
      'beng',
      '是。“籍贯：布。”……他问我，那他是哪儿的。我说回头告诉他。',
      'Very good. "Place of origin: cloth." ...He is asking where he is from, then. I said I\'d get back to him.',
    ],
  ],
  cub_yes: [
    ['wukong', '算。我说算就算。', 'He is, because I say so.'],
    [
      'beng',
      '是。老的们不吭声了。只是他们管他叫“特批的”。',
      'Very good. The old ones won\'t argue. But they have started calling him "By Appointment".',
    ],
  ],
  cub_leap: [
    ['wukong', '叫他闭上眼，跳瀑布。', 'Have him shut his eyes and jump the falls.'],
    [
      'narrator',
      '小不点跳了，把瀑布撞了个洞，挂在上面。满山的老猴子叫起好来，跟当年一个调。',
      'Pip jumps, goes through the waterfall with a rip, and hangs there. The old monkeys roar, just as they did once for somebody else.',
    ],
    [
      'beng',
      '碑上确实没说瀑布得是湿的。这是入册的喜钱，照例归主考。',
      "It is true that the law does not say wet. Here is the examiner's fee.",
    ],
  ],
  evening_visit_offer: [
    [
      'marshal',
      '芭婆婆眼睛瞎了。大王……那一位，每天傍晚去给她捉虱子，三年没断过。今天他躲着您，没去。',
      'Old Ba has gone blind. The King... the other one goes every evening to pick her fleas. Today he is hiding from you, and has not been.',
    ],
    ['marshal', '她还等着呢。您小时候，是她带的。', 'She is waiting. It was she who brought you up.'],
  ],
  evening_visit_errand: [
    ['ba', '来啦？今天晚了。坐。左边耳朵后头。', "There you are. You're late. Sit. Behind the left ear."],
    ['narrator', '悟空坐下来，捉得很笨。', 'Wukong sits down. He is not good at it.'],
    ['ba', '手怎么生了？有心事？', "You've lost your touch. Something on your mind?"],
  ],
  ba_truth: [
    ['wukong', '婆婆，这三年来的不是我。', "Ba, it wasn't me, these three years."],
    [
      'ba',
      '知道。你几时坐得住过一炷香？那孩子头一天来，我就知道。',
      'I know. When did you ever sit still? I knew the first evening.',
    ],
    [
      'ba',
      '他没人给捉过虱子，六只耳朵后头全是。你打他的时候轻点。我两个都要。',
      "Nobody had ever done his. Six ears, and you should have seen behind them. Don't hit him too hard. I am keeping you both.",
    ],
  ],
  ba_silence: [
    ['wukong', '没事。左边是吧。', 'Nothing. The left, you said.'],
    [
      'narrator',
      '他捉到天黑。临走，婆婆拉住他的手，摸了摸他头上的箍。那一位的箍是纸的。',
      "He keeps at it until dark. As he leaves she reaches up and feels the hoop on his head. The other one's is cardboard.",
    ],
    [
      'ba',
      '沉吧？……去吧。叫那孩子明天照常来。',
      'Heavy, is it? ...Off you go. Tell the other boy to come tomorrow as usual.',
    ],
  ],
  evening_visit_done: [
    [
      'marshal',
      '她说今天的虱子捉得真差，她高兴得晚饭多吃了一个桃。',
      'She says that it was the worst grooming she has had in years. She was so pleased that she ate an extra peach.',
    ],
  ],
  nine_names_offer: [
    [
      'otter',
      '沙师傅，借一步说话。洞里二层有你一格。我瞄了一眼，不是你说的话，是别人留给你的。',
      "Brother Sha, a word. You have a pigeonhole on the second floor. I peeped. It isn't things you said. It's things that were said near you.",
    ],
    ['otter', '九封。都是在流沙河边上。', 'Nine of them. All on the bank of the Flowing Sands.'],
    ['sha', '……大师兄，顺路的话。', '...If we are passing, Brother.'],
  ],
  shas_shelf: [
    [
      'narrator',
      '九张纸，是九个取经人最后嘀咕的话。六耳在每张上都注了姓名和家乡。',
      'Nine sheets: the last thing that each of nine pilgrims said under his breath. Six-Ears has noted every name and village.',
    ],
    [
      'narrator',
      '“娘的药还没抓。”“早知道走北路。”“驴拴在树上，谁给解开。”第九张是：“这妖怪，饿成这样。”',
      '"Mother\'s medicine." "Should have gone north." "Somebody untie the donkey." The ninth says, "Poor brute, how hungry he looks."',
    ],
    ['sha', '我一直不知道他们叫什么。驴，我解开了。', 'I never knew their names. I did untie the donkey.'],
  ],
  nine_names_done: [
    [
      'otter',
      '九个地址都还找得着，后人还在。我可以送，不说是谁托的。沙师傅说，听大师兄的。',
      "All nine addresses are good, and there are families. I could take them, and not say who from. Brother Sha says it's up to you.",
    ],
  ],
  names_post: [
    ['wukong', '你送。他们等得够久了。', 'You take them. They have waited long enough.'],
    ['sha', '落款写我的名字。写清楚我是谁。', 'Put my name on them. And put what I did.'],
  ],
  names_carry: [
    ['wukong', '沙师弟自己送。回程我陪他去。', "Sha takes them, on the way home. I'll go with him."],
    [
      'sha',
      '九张纸。担子重了一点。……正好。',
      'Nine sheets. The luggage is a little heavier. ...It is about right now.',
    ],
  ],
});
