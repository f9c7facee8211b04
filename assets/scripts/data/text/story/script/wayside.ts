import { talks } from './line';

export const WAYSIDE = talks({
  town_shrine: [
    [
      'earth',
      '香收到了，名字记下了。几位要是在外头倒下，小老儿就把你们拖回这儿。还有别的事吗？',
      'Incense received, names taken. If you fall out there, I shall drag you back to this spot. Anything else?',
    ],
  ],
  cave_shrine: [
    [
      'earth',
      '这么深的地方也有小老儿的分号。歇口气吧：伤都好了，倒下了也从这儿再来。',
      'Yes, I have a branch even down here. Catch your breath. You are healed, and if you fall, you start from here.',
    ],
  ],
  to_gao_village: [['wukong', '走地下的近路，去高老庄。', 'Take us under the ground to Gao Village.']],
  to_homewait: [['wukong', '走地下的近路，去望归镇。', 'Take us under the ground to Homewait.']],
  to_chen_village: [['wukong', '走地下的近路，去陈家庄。', 'Take us under the ground to Chen Village.']],
  further_west: [
    ['wukong', '再往西的呢？', 'What about further west?'],
    ['earth', '那边是我堂弟的地界，也通。去哪儿？', "That is my cousin's side, but it joins up. Where to?"],
  ],
  west_shrine: [
    [
      'earth',
      '香收到了。西边的分号也是一样：倒下了，小老儿把你们拖回这儿。还有别的事吗？',
      'Incense received. Same terms in the west: if you fall, I drag you back here. Anything else?',
    ],
  ],
  back_east: [
    ['wukong', '往东边的老地方呢？', 'What about the old places, back east?'],
    ['earth', '远是远了点，地道倒是通的。去哪儿？', 'It is a long tunnel, but it goes through. Where to?'],
  ],
  to_cart_slow: [['wukong', '走地下的近路，去车迟国。', 'Take us under the ground to Cart-Slow.']],
  to_scarlet_city: [['wukong', '走地下的近路，去朱紫国。', 'Take us under the ground to Scarlet-Purple.']],
  to_false_mountain: [['wukong', '走地下的近路，去那座布做的山。', 'Take us under the ground to the cloth mountain.']],
  road_not_yet: [
    [
      'sha',
      '往西还没有我们的事。先办完这里的，再赶一程路；有了消息，小九会说的。',
      'Nothing calls us west yet. Let us finish here, and get further along the road. Nine will tell us when there is news.',
    ],
  ],
  never_mind: [['wukong', '不用了，回头再说。', 'Not just now.']],
  dragged_back: [
    [
      'earth',
      '醒了？东西一样没少，伤也给你们治了。那位胖长老，下回能不能倒得离庙近一点？',
      'Awake? You have lost nothing, and I have patched you up. Could the stout gentleman try to fall nearer the shrine next time?',
    ],
    [
      'sha',
      '看清对方要出什么招，该防就防，药别省着。',
      'We should watch what they are about to do, guard when it is coming, and not hoard the medicine.',
    ],
  ],
  ring_asleep: [
    [
      'sha',
      '这个圈子还没亮。等把路打通到最后一层，它就是条近道。',
      'This ring is dark. Once we have fought our way to the last floor, it will be a short cut.',
    ],
  ],
});
