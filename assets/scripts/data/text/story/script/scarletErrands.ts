import { talks } from './line';

export const SCARLET_ERRANDS = talks({
  rootless_water_offer: [
    [
      'doctor',
      '陛下的药配好了：大黄、巴豆、锅底灰，还有贵处白马的一点……贡献。只缺药引，“无根水”。',
      'The King\'s pill is ready: rhubarb, croton, soot, and a small contribution from your horse. But it must be taken in "rootless water".',
    ],
    [
      'doctor',
      '井水河水都试过，咽不下去。药柜上有本古方，我看了三年没看懂。宫女也许知道些什么。',
      'We have tried well and river, and it will not go down. There is a riddle in the old herbal. And chambermaids always know something.',
    ],
  ],
  clue_herbal: [
    [
      'narrator',
      '古方：“不从地出，不从天落。夜里涨，白天涸。海里没有它，味道差不多。”',
      'The herbal says: "Not from the ground, and not from the sky. Rises at night, by day is dry. Never saw the sea, but tastes as if it had."',
    ],
  ],
  clue_pillow: [
    [
      'maid',
      '我天不亮就起来，先收荷叶上的露水，再给陛下换枕头。天天得换，拧得出水。他说是屋顶漏。',
      "I'm up before dawn to gather dew for the tea, and then I change the King's pillow. You could wring it out. He says the roof leaks.",
    ],
  ],
  rootless_water_done: [
    ['doctor', '药只有一丸。无根水，到底是什么？', 'There is only the one pill. What is rootless water?'],
  ],
  water_dew: [
    ['wukong', '荷叶上的露水。', 'Dew, off a lotus leaf.'],
    [
      'doctor',
      '……咽是咽了，没有动静。露水不咸啊，长老。不过陛下说，很爽口。',
      '...It went down, and did nothing. Dew is not salty, Elder. But His Majesty found it refreshing.',
    ],
  ],
  water_sneeze: [
    ['wukong', '叫龙王来打个喷嚏。', "I'll have a dragon sneeze."],
    [
      'doctor',
      '……那也是从天上落的。药没见效，陛下倒添了伤风。',
      '...That fell from the sky. The pill has done nothing, and His Majesty has caught a cold.',
    ],
  ],
  water_pillow: [
    ['wukong', '把他的枕头拧一拧。', 'Wring out his pillow.'],
    [
      'doctor',
      '……他坐起来了！要了一碗粥！我行医四十年，开的都是别处的东西，没想过病人自己有。',
      '...He has sat up! He wants porridge! Forty years in practice, and it never struck me that the patient might have some of his own.',
    ],
  ],
  muttering_suit_offer: [
    [
      'prefect',
      '本府积了九万件案子，全是告人嘀咕的。头一件判了，后头的就照着办。我不敢判。',
      'I have ninety thousand suits pending, all for muttering. Whatever is ruled in the first will go for the rest. I dare not.',
    ],
    [
      'prefect',
      '周家婆婆告儿媳，物证是一封信：“老不死的，怎么还不死。”两位都在西南角。',
      'Old Mrs Zhou is suing her son\'s widow. The exhibit reads, "Will the old bat never die?" They live in the south-west corner.',
    ],
  ],
  clue_plaintiff: [
    [
      'dowager',
      '我瘫了九年，她背我上楼下楼，一天六趟，从没红过脸。我逢人就夸。结果呢？',
      "Nine years I've had no legs, and she's carried me up and down stairs six times a day, always smiling. I boasted of her. And now this.",
    ],
    [
      'dowager',
      '我不是气。我是怕。她要真这么想，我活着不就是害她？',
      "I'm not angry. I'm frightened. If that is what she thinks, what am I doing, staying alive?",
    ],
  ],
  clue_defendant: [
    [
      'daughter',
      '是我说的。在楼梯第十一级，每回都是那一级，腰最疼。说完，就有劲上第十二级了。',
      "I said it. On the eleventh stair. It's always the eleventh, where my back goes. I say it, and then I can do the twelfth.",
    ],
    [
      'daughter',
      '九年没歇过一天。她要真死了，我……她爱吃的酱菜我刚腌了三年的。',
      "I haven't had a day off in nine years. If she really died, I... I have just put up three years of her pickles.",
    ],
  ],
  muttering_suit_done: [
    [
      'prefect',
      '话是她说的，人也是她背的。怎么判？',
      'She did say it. She also did the carrying. What is the verdict?',
    ],
  ],
  suit_guilty: [
    ['wukong', '有罪。话出了口就算数。', 'Guilty. Said is said.'],
    [
      'prefect',
      '罚她当众赔礼。九万件照此办理。……全城排队互相赔礼，要排到后年。',
      'She shall apologise in public, and so shall the ninety thousand. ...The queue will clear in about two years.',
    ],
  ],
  suit_rest: [
    ['wukong', '判她每十天歇一天。楼下搭张床。', 'Sentence her to a day off in ten, and a bed downstairs.'],
    [
      'prefect',
      '这不是判词，这是……办法。九万件，难道件件都有个第十一级？来人，重新问过。这是润笔。',
      'That is not a verdict, it is a... solution. Do you suppose they all have an eleventh stair? Clerk, start again. Here is your fee.',
    ],
  ],
  suit_dismiss: [
    ['wukong', '无罪。嘀咕不归官府管。', "Not guilty. Muttering is no business of the law's."],
    [
      'prefect',
      '九万件一概驳回！痛快。……她们俩回家了，还是一个背着一个，谁也没说话。',
      "All ninety thousand dismissed! What a relief. ...They have gone home, one on the other's back. Neither is speaking.",
    ],
  ],
  last_dumpling_offer: [
    [
      'chamberlain',
      '那年端午剩下的半个粽子，是国宝，供在案上。昨夜叫人吃了。三年的粽子啊。',
      "The other half of the King's dumpling was kept as a state treasure. Last night somebody ate it. It was three years old.",
    ],
    [
      'chamberlain',
      '不是要治罪，是要赶紧灌药。御厨、小太监、校尉，必是其一。他们吓坏了，三个里只有一个说真话。',
      "I don't want to punish him, I want to get him an emetic. It was the cook, the page or the captain, and only one of them is telling the truth.",
    ],
  ],
  clue_cook: [['cook', '不是我吃的。', "It wasn't me."]],
  clue_page: [['page', '是校尉吃的！', 'It was the captain!']],
  clue_captain: [['captain', '小太监撒谎。', 'The page is lying.']],
  last_dumpling_done: [
    [
      'chamberlain',
      '御厨说不是他，小太监说是校尉，校尉说小太监撒谎。只有一句是真的。药只有一碗，灌谁？',
      'The cook denies it. The page blames the captain. The captain says the page lies. Only one is truthful, and I have one dose. Who gets it?',
    ],
  ],
  thief_cook: [
    ['wukong', '御厨。', 'The cook.'],
    [
      'sha',
      '小太监和校尉，总有一个说的是真话。那御厨说的就是假的。',
      "Of the page and the captain, one must be right. So the cook's is a lie.",
    ],
    [
      'chamberlain',
      '灌下去了，招了。他说三年来人人都说是他的粽子害的，他想证明粽子没问题。',
      'He has had it, and owned up. Everyone has blamed his dumpling for three years, and he wanted to prove there was nothing wrong with it.',
    ],
  ],
  thief_page: [
    ['wukong', '小太监。', 'The page.'],
    [
      'chamberlain',
      '灌了，只吐出些糖葫芦。……那边御厨倒下了。也对：那两个总有一个说真话，他就是假的。',
      'Nothing but toffee. ...And the cook has just fallen over. Of course: one of the other two had to be right, so he was lying.',
    ],
  ],
  thief_captain: [
    ['wukong', '校尉。', 'The captain.'],
    [
      'chamberlain',
      '灌了，只吐出些军粮。……那边御厨倒下了。也对：那两个总有一个说真话，他就是假的。',
      'Nothing but rations. ...And the cook has just fallen over. Of course: one of the other two had to be right, so he was lying.',
    ],
  ],
  daily_war_offer: [
    [
      'sentry',
      '山上有个小妖，叫有来有去，天天敲着锣来下战书。我收了，说改日。然后我们下盘棋。',
      'There\'s a little demon called Come-and-Go, who brings a declaration of war each morning. I say "Not today", and we have a game of chess.',
    ],
    [
      'sentry',
      '这三天他没来。你们上山，准得碰上他。他打不过你们。我就是……说一声。',
      "He hasn't been for three days. You'll meet him on the hill, and he's no match for you. I just thought I'd mention it.",
    ],
  ],
  daily_war_done: [
    ['sentry', '碰上了？棋我还摆着呢，该他走。', "You met him? I have kept the board as it was. It's his move."],
  ],
  war_over: [
    [
      'sha',
      '他收到一封信，是你嘀咕的：“天天来，烦不烦。”我们告诉他，你还摆着棋。',
      'He had a letter, in which you muttered, "Him again." We told him that you had kept the board.',
    ],
    [
      'sentry',
      '那是因为他老赢！……听，锣声。这个傻子，仗都没得打了，他拿什么当借口？',
      "That's because he always wins! ...Listen. A gong. The fool, what will he use for an excuse now?",
    ],
  ],
  war_lost: [
    [
      'sha',
      '他走了。他收到过一封信，是你嘀咕的：“天天来，烦不烦。”',
      'He has gone. He had had a letter, in which you muttered, "Him again."',
    ],
    [
      'sentry',
      '那是因为他老赢。……三年，我就嘀咕过那一回。棋先不收了。他叫有来有去，总该有个来。',
      "That's because he always won. ...Once, in three years. I'll leave the board out. With a name like that, he ought to come as well as go.",
    ],
  ],
  bajies_letter_offer: [
    [
      'otter',
      '我投错了一封。是猪长老嘀咕的，我看也没看，就给了高小姐。我想，还能是给谁的？',
      "I've misdelivered one. It was muttered by Mr Pig, so I gave it to Miss Gao without looking. Who else would it be for?",
    ],
    ['bajie', '我从不嘀咕！……哪天的？', 'I never mutter! ...Which day?'],
  ],
  bajies_letter_errand: [
    ['cuilan', '来要信的？我看了。不是给我的。', "You have come for the letter. I read it. It isn't for me."],
  ],
  letter_after_own: [
    [
      'cuilan',
      '他欠我的那句，当面说过了。所以我猜，这回轮到别人了。',
      "What he owed me, he said to my face. So I thought it must be somebody else's turn.",
    ],
  ],
  letter_after_cover: [
    [
      'cuilan',
      '我还当是勺子那件事，他终于要说了。白洗了手。',
      'I thought he had got round to the ladle at last. I washed my hands specially.',
    ],
  ],
  bajies_words: [
    [
      'narrator',
      '“猴哥，老沙：我天天喊散伙，是想听你们说不行。到了西天，是不是就真散了？走慢点吧。”',
      '"Monkey, Sha: I only keep saying let\'s split up so as to hear you say no. When we get there, is that it? Couldn\'t we walk slower?"',
    ],
    ['bajie', '写的什么？我站得远。是不是说我饿了？', "What's it say? I can't see from here. Is it that I'm hungry?"],
  ],
  bajie_answer: [
    ['wukong', '呆子，到了西天也不散。', "Idiot. We don't split up, even when we get there."],
    [
      'bajie',
      '……谁问你了。风真大。这城里怎么也有沙子。',
      "...Who asked you? It's this wind. You wouldn't think there'd be sand, in a town.",
    ],
  ],
  bajie_unread: [
    ['wukong', '对，说你饿了。', "Yes. It says you're hungry."],
    [
      'bajie',
      '我就说嘛！吓我一跳。那咱们散伙吃饭去？',
      'I knew it! You had me worried. Shall we split up and find lunch?',
    ],
    ['sha', '不行。', 'No.'],
  ],
  bajies_letter_done: [
    [
      'otter',
      '送到了就好。往后我一定先看收信人。原来最吵的人，也有没说的话。',
      "So long as it got there. I'll read the address in future. Fancy the loudest one having something left over.",
    ],
  ],
});
