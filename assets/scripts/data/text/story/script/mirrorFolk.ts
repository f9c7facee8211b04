import { talks } from './line';

export const MIRROR_FOLK = talks({
  nine_mirror: [
    [
      'nine',
      '在这儿说话不用出声，动动嘴就行。可我还是想说出来。',
      "There is no need to speak up, here. One need only move one's lips. I find I would rather say it.",
    ],
  ],
  nine_last: [
    [
      'nine',
      '丢过三捆，追回来三封。往后我只想送点平常的：谁家生了，谁家欠钱。',
      'Three bundles that were sent, and three letters that were not. From now on I should like ordinary post. Births, and bills.',
    ],
  ],
  monk_twice: [['monk', '阿弥陀佛。贫僧是真的。那一位也这么说。', 'Amitabha. I am the real one. So, he says, is he.']],
  monk_mirror: [
    [
      'monk',
      '那只猴子跟你说了什么？……他背错了。为师没有说过。斋呢？',
      'What did that monkey say to you? ...He must have got his lines wrong. Where is supper?',
    ],
  ],
  monk_last: [
    [
      'monk',
      '佛祖说，不可说。为师从前以为是道理太深。如今想，也许只是不好意思。',
      'The Buddha says that the highest things cannot be spoken. I used to think they were too deep. Perhaps he is just shy.',
    ],
  ],
  earth_mirror: [
    [
      'earth',
      '我是真的。庙是纸的。下雨天我得抱着它。',
      'I am real, but the shrine is paper. When it rains I have to take it indoors.',
    ],
  ],
  otter_mirror: [
    [
      'otter',
      '我来参观同行。他一个人干四万个邮差的活，没有休息日。我不羡慕了。',
      "I came to see how the competition does it. The work of forty thousand postmen, and no day off. I've stopped being jealous.",
    ],
  ],
  marshal_chat: [
    [
      'marshal',
      '跟那一位过招，同一招别使两回。他听过的，六招之内都记得。',
      'If you spar with him, never do the same thing twice. He keeps the last six moves that he has heard.',
    ],
  ],
  marshal_later: [
    [
      'marshal',
      '我们商量了，不搬回去了。那棵真桃树结了核，种下去，过三百年就是真的山。',
      'We have talked it over, and we are staying. The real tree has dropped some stones. In three hundred years it will be a real mountain.',
    ],
  ],
  ba_chat: [
    ['ba', '别挡着太阳。我看不见，可我知道它是真的。', "Out of my sun. I can't see it, but I know that one's real."],
  ],
  ba_told: [
    [
      'ba',
      '一个会闯祸，一个会听话。合起来，才是个像样的孩子。',
      "One who does things and one who listens. Between you, you'd make a decent child.",
    ],
  ],
  ba_groomed: [
    ['ba', '右边耳朵还没捉呢。不急，取完经再说。', 'You never did the right ear. No hurry. After the scriptures.'],
  ],
  painter_chat: [
    ['painter', '晚霞每天酉时挂出来。今天的还没干，别碰。', "The sunset goes up at six. Don't touch, it's still wet."],
  ],
  peach_tree: [['narrator', '一棵桃树。也可能不是。', 'A peach tree. Or possibly not.']],
  beng_chat: [
    [
      'beng',
      '洞里有个影子，你往左他往右，你往前他也往前。他撞了墙就不动。要甩开他，就让他撞墙。',
      "There's a double in the cave. Go left and he goes right; go on and so does he. A wall stops him. To get out of step, walk him into one.",
    ],
  ],
  cub_chat: [
    [
      'cub',
      '你是演大王的吗？不太像。大王比你客气。',
      "Are you playing the King? You're not very like. He's got better manners.",
    ],
  ],
  cub_leapt: [
    [
      'cub',
      '那个洞是我撞的！他们不补了，说以后那就是门。',
      "I made that hole! They're not going to mend it. It's going to be the door.",
    ],
  ],
  monkey_law: [['narrator', '一块碑，敲上去空空的。', 'A stone tablet. It sounds hollow.']],
  props_shop: [
    [
      'stallholder',
      '左边是道具，右边是真货。……还是右边是道具？你咬一口，咬得动的不要钱。',
      "Props on the left, real on the right. ...Or is it props on the right? Bite it. If it bends, it's free.",
    ],
  ],
  host_inn: [
    [
      'host',
      '客官里边请！——我这句说得怎么样？我演掌柜的。床倒是真的。',
      'Step inside, good sirs! How was that? I play the landlord. The beds are real, though.',
    ],
  ],
  host_stay: [
    ['wukong', '住一晚。', "We'll stay the night."],
    [
      'narrator',
      '半夜有猴子来把月亮摘了。生命和法力都恢复了。',
      "At midnight a monkey comes and takes the moon in. Everyone's HP and MP are restored.",
    ],
  ],
  host_night: [
    [
      'bajie',
      '猴哥，他把你家照顾得挺好。你要是想留下，也……也行。',
      "He's looked after the place, Monkey. If you wanted to stay, that would be... we'd manage.",
    ],
    ['wukong', '你不是天天要散伙吗？', 'I thought you were all for splitting up.'],
    ['bajie', '那是我说。你不许说。', "That's when I say it. You're not allowed to."],
  ],
  owl_mirror: [
    [
      'owl',
      '我来劝劝同行。我也存过一镇子的话。你叫我等人来问再还，我才睡得着觉。他不知道可以等。',
      "I came to have a word, as one listener to another. You told me to wait until I was asked, and I have slept ever since. He doesn't know one can.",
    ],
  ],
  xiaoman_mirror: [
    [
      'xiaoman',
      '猫头鹰飞了，我听说这儿有人什么都听见过，就走来了。娘的歌他有。没我编的好，可我抄了一份。',
      "The owl had gone, so I walked here. He had Mum's song, all of it. It isn't as good as mine. I took a copy, though.",
    ],
  ],
  herald_mirror: [
    [
      'herald',
      '我来退信的，就是“烦不烦”那封。跟他说：内容属实，但不完整。这炷香是老卒叫我捎给你们的。',
      'I\'ve come to return that letter. I have marked it "True, but not all of it". The sentry sent you this incense.',
    ],
  ],
  ears_later: [
    [
      'ears',
      '婆婆给我缝了四个耳罩。剩下两只，只听得见跟前的人。原来一次听一个，是这样的。',
      "Ba has knitted me four ear-muffs. With the two that are left I only get whoever is in front of me. So this is what it's like, one at a time.",
    ],
  ],
  falls_shut: [
    [
      'sha',
      '瀑布上别着张条：“排练中。”先去问问马元帅，再找小九。',
      'A note is pinned to the waterfall: "Rehearsal in progress." Let us ask Marshal Ma, and then Nine.',
    ],
  ],
});
