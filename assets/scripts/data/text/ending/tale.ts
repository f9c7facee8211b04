// The novel's last chapters. {first}, {second} and {last} are companions in the player's own party.
export const TALE_PHRASES = {
  'ending.boat.title': ['无底船', 'The Bottomless Boat'],
  'ending.boat': [
    '走了{days}天，路的尽头是一条河。来接的船没有底。{first}伸脚试了试，试到了河。行者不等师父想明白，一把将他推了上去。\n\n船到河心，上游漂下一个人来，跟师父长得一模一样，只是看着很累。\n\n“那是你，”船夫说，“用旧了的那个。恭喜。”\n\n谁也没再说话。上岸时，人人都轻了一点。',
    'On day {days} the road ends at a river, and the ferry has no bottom. {first} tries it with a foot, and finds the river. Wukong pushes the master aboard before he can think.\n\nHalfway over, a man floats by. He looks just like the master, only tired. "That was you," says the ferryman. "Congratulations."\n\nNobody speaks. They all step ashore a little lighter.',
  ],
  'ending.blank.title': ['无字真经', 'The Blank Scrolls'],
  'ending.blank': [
    '管经的两位尊者问：带了什么礼？大家带了{fights}场仗的伤。尊者笑了笑，把经包好了。\n\n下到半山，一阵风吹散了包袱。{second}捡起一页，翻过来，又翻过去。一个字也没有。\n\n“白的才是最好的，”如来说，“不过你们那边，大概还是要字。”\n\n字另算钱。师父交出了吃饭的金碗。',
    'The clerks ask what present you have brought. You have brought the dents of {fights} fights. They smile, and wrap the scrolls.\n\nOn the way down, a gust bursts the bundle. {second} picks up a page, and turns it over, and over again. Every one is blank.\n\n"Those are the best ones," says the Buddha. "But I see that you want words." Words are extra. They cost the master his gold bowl.',
  ],
  'ending.turtle.title': ['九九归真', 'Nine Nines'],
  'ending.turtle': [
    '观音对账：八十难。九九八十一，还差一难。送你们回家的云当场撒了手。\n\n底下是通天河，老龟好心来驮。到了河心，它问：“托你们问我的寿数，佛祖怎么说？”\n\n先是很长的安静，然后是很深的水。\n\n经摊在石头上晒，{last}揭破了最后一页。师父要哭，行者说：“天地本来就不全。这下对上了。”',
    'Guanyin checks the ledger: eighty ordeals. Heaven likes nine nines. The cloud that is flying you home lets go.\n\nAn old turtle offers a lift over the river. "And did you ask the Buddha how long I have left?" There is a long silence, then a wet one.\n\nThe scrolls dry on a rock, and {last} tears the last page. "Heaven and earth have bits missing too," says Wukong. "Now it matches."',
  ],
  'ending.titles.title': ['论功受封', 'The Titles'],
  'ending.delivered.title': ['一封挂号信', 'By Registered Post'],
  'ending.delivered': [
    '散场时，一朵小云挤了进来。是小九，帽子跑歪了。\n\n“挂号信。收件人当面拆开，念出声，签字。规矩是你们定的。”\n\n信是玉帝亲笔，只有两行：“经取到了，很好。这回不是‘阅’，是真的看了。”下面写着理由，落着名字。\n\n行者念了两遍，说风大，眯了眼。',
    'As the hall empties, a small cloud pushes in. It is Nine, with his cap askew.\n\n"Registered. To be opened in my presence, read aloud and signed for. You made the rule."\n\nIt is in the Jade Emperor\'s own hand. "Well done. This has not been noted. It has been read." There is a reason, and a name.\n\nWukong reads it twice, and blames the wind.',
  ],
  'ending.returned.title': ['人间来的包裹', 'A Parcel from Below'],
  'ending.returned': [
    '山门外等着一个人，没有翅膀，是走上来的。小九放下担子。\n\n高老庄打的鞋钉，陈家庄的新米，望归镇的一盏灯。没有人求过什么，是他们自己想起来的。\n\n信上说：“听说你们成了佛。我们没什么要许的愿，路过就来吃饭。”\n\n照例晚到了几天。正好赶上。',
    'Somebody is waiting at the gate. He has no wings, and has walked. Nine puts down his load.\n\nBoot nails from Gao, new rice from Chen Village, a lamp from Homewait. Nobody had asked.\n\n"We hear that you are gods now," says the note. "We have nothing to pray for. Come to supper."\n\nIt is a few days late, as ever, and just in time.',
  ],
  'ending.east.title': ['东归', 'The Road East'],
  'ending.east': [
    '封号不管接送。五千零四十八卷经，得自己挑回长安。打过的妖怪都还在路上，而且都学了新本事。\n\n“交了经，”行者说，“上我家吃桃。”\n\n{last}挑起担子。头一回，早上的太阳照在脸上。\n\n往东还有{chapters}章、{realms}重境界，直到{end}。每位妖王都换了规矩。',
    'Titles do not come with transport. There are 5,048 scrolls to carry to Chang\'an, past everyone whom you ever beat. "And then," says Wukong, "peaches at my place."\n\n{last} picks up the bags. For the first time, the morning sun is in your eyes.\n\nAhead lie {chapters} chapters and {realms} more realms, as far as {end}. Every boss has new rules.',
  ],
  'ending.home.title': ['到家', 'Home'],
  'ending.home': [
    '第{days}天，老龟打不动了。师父这才想起来：受封那天，他其实问过。\n\n“佛祖说，你不数，就够用。”\n\n老龟想了很久，问桃子什么时候熟。还早。{first}找了块石头坐下，大家也都坐下了。谁也不赶路。\n\n路到这里为止。心魔、发愿和今日试炼都还在，轮回也随时可以。多谢你一路同行。',
    'On day {days} the turtle runs out of fight, and the master remembers that he did ask, after all. "He says: long enough, if you stop counting."\n\nThe turtle thinks, and asks when the peaches will be ripe. Not for ages. {first} sits down, and so does everyone.\n\nThe road ends here. Rematches, vows, the day\'s trial and other lives go on. Thank you for walking with us.',
  ],
} as const;
