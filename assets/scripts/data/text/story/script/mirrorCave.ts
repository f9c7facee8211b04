import { talks } from './line';

export const MIRROR_CAVE = talks({
  behind_the_falls: [
    [
      'narrator',
      '一道水把洞分成两半。对岸站着一个悟空，青灰色的，不出声。悟空抬左手，他抬右手。',
      'A stream cuts the cave in two. On the far bank stands a grey, silent Wukong. When ours lifts his left hand, he lifts his right.',
    ],
    [
      'sha',
      '地上有两个印，一边一个。你们俩同时站上去，门才会开。可两个印不对称。',
      'There is a seal on each bank, and the door opens when you both stand on them. But they are not opposite each other.',
    ],
    [
      'wukong',
      '他撞上东西就走不了，我还能走。那就让他多撞几回。',
      "If he bumps into something he stops, and I don't. So he's going to do some bumping.",
    ],
  ],
  into_the_gallery: [
    [
      'narrator',
      '这一层没有一点声音。墙上、顶上钉满了棉被，一层又一层。看来都不管用。',
      'There is no sound at all on this floor. Quilts are nailed over the walls and roof, layer on layer. They do not seem to have helped.',
    ],
  ],
  into_the_throne: [
    ['bajie', '又是他。猴哥，我说句实话，他走路比你好看。', "Him again. I have to say, Monkey, he's got a nicer walk."],
    ['wukong', '他练过。', "He's rehearsed."],
  ],
  sealed_door: [
    [
      'sha',
      '没有锁。大师兄站这边的印，影子站那边的印，要同时。走乱了，就上楼梯再下来。',
      'No lock. Wukong must be on this seal while the double is on that one. If we get in a tangle, the stairs will start him afresh.',
    ],
  ],
  falls_opened: [
    [
      'narrator',
      '两个印一齐亮了，门开了。对岸的影子鞠了一躬。悟空没有鞠。',
      'Both seals light, and the door opens. The double bows. Wukong does not.',
    ],
  ],
  gallery_opened: [
    [
      'narrator',
      '门开了。影子揉了揉撞疼的鼻子。悟空发现自己也在揉。',
      'The door opens. The double rubs his bruised nose. Wukong finds that he is rubbing his own.',
    ],
  ],
  throne_opened: [
    [
      'narrator',
      '门开了。影子没有走，隔着水，嘴动了动。是一个字。',
      'The door opens. The double lingers a moment, and his lips move. It is one short word.',
    ],
  ],
  prompt_book: [
    [
      'narrator',
      '一本戏单：《西天取经》，全本。备注：“等他们散伙，我们就接着走。总得有人走到。”',
      'A prompt book: The Journey to the West, complete. A note says, "If they ever do split up, we go on. Somebody has to get there."',
    ],
  ],
  nine_throne: [
    [
      'nine',
      '先回上一层，看看那面最长的架子。不看，你会下手太重。',
      'Go back a floor first, and see the longest shelf. Otherwise you will hit him too hard.',
    ],
  ],
  false_sha_stop: [
    [
      'false_sha',
      '大师兄，师父被妖怪抓走了。二师兄，师父被妖怪抓走了。',
      'Brother, a demon has taken the Master. Other Brother, a demon has taken the Master.',
    ],
    ['sha', '我不是只会说这个。', 'I do say other things.'],
    [
      'false_sha',
      '底稿里你的话最多，可都太难过了，没法演。看杖！',
      "You have the thickest file of all, but it's too sad to stage. Have at you!",
    ],
  ],
  false_sha_won: [
    [
      'false_sha',
      '请教一下，担子里到底是什么？我装的是棉花，总演不像。',
      "May I ask what is actually in the luggage? I use feathers, and I can't get the walk.",
    ],
  ],
  false_bajie_stop: [
    ['false_bajie', '散伙！分行李！我回高老庄！', "Let's split up! Share out the bags! I'm going back to Gao Village!"],
    [
      'bajie',
      '不对。“散伙”要说得像问话，说完得偷偷看他们一眼。',
      'No, no. It should be more of a question. And then you sneak a look at them.',
    ],
    [
      'false_bajie',
      '我为这个角色胖了六十斤，轮不到你来教！',
      'I put on sixty pounds for this part! I will not take notes from an amateur!',
    ],
  ],
  false_bajie_won: [
    ['false_bajie', '总算能不吃了。你是怎么坚持下来的？', 'At last I can stop eating. How do you keep it up?'],
  ],
  ears_stop: [
    [
      'ears',
      '你要说“妖怪，吃俺一棒”。你在门口小声练过了。',
      'You are going to say, "Take that, impostor." You tried it over in the passage.',
    ],
    ['wukong', '那些信，你害了多少人，听不见吗？', "Those letters. Can't you hear what they have done?"],
    [
      'ears',
      '听得见。可你不知道有多少。人人都在黑地里说话，说给没有人。全到我这儿来。我装不下了。',
      "I can. But you don't know how much there is. Everyone, all night, talking to nobody. And it all comes to me. I am full.",
    ],
    [
      'ears',
      '我想，送到了，他们就不用再说了，就静了。你的猴子叫你，你没来。我来了。我哪点不如你？',
      "I thought if it got there they could stop, and it would be quiet. Your monkeys called, and you didn't come. I did. Why shouldn't I be you?",
    ],
    ['wukong', '那你自己呢？你嘀咕的话，谁听？', 'And what about yours? Who hears what you mutter?'],
    ['ears', '……吃俺一棒。', '...Take that, impostor.'],
  ],
  ears_won: [
    [
      'ears',
      '五百年，你每晚问一声。只有你那句是问话，别人的都不用答。我以为我们是朋友。',
      'Every night for five hundred years. Yours was the only one that was a question. I thought we were friends.',
    ],
    [
      'sha',
      '佛祖的钵盂在这儿。扣在底下，什么也听不见，也再出不来。信就到此为止了。',
      "I have the Buddha's alms bowl. Under it he would hear nothing, and never come out. There would be no more letters, of any kind.",
    ],
    [
      'ears',
      '听着不坏。你定吧。我头一回听不出你要说什么。',
      "That doesn't sound bad. You choose. For once I can't hear what you are going to say.",
    ],
  ],
  ears_spare: [
    ['wukong', '你问一声试试。问“有人吗”。', 'You ask it, for once. Go on.'],
    ['ears', '……有人吗？', '...Is anybody there?'],
    ['wukong', '有。起来，把你闯的祸收拾了。', 'Yes. Now get up, and help clear up this mess.'],
  ],
  ears_bowl: [
    ['wukong', '进钵盂去吧。你该歇歇了。', 'Go under the bowl. You have earned some quiet.'],
    [
      'narrator',
      '钵盂落下来，很轻。六只耳朵一只一只地松开。他说了句什么，没有人听见。',
      'The bowl comes down quite gently. One by one, six ears unclench. He says something, and nobody hears it.',
    ],
  ],
});
