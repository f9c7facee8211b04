export const CONSUMABLE_PHRASES = {
  'item.red_packet.name': ['红包', 'Red Packet'],
  'item.red_packet.blurb': ['施主的一点心意，当面拆不太好。', "A donor's small kindness. Open it round the corner."],
  'item.treasure_bowl.name': ['聚宝盆', 'Treasure Bowl'],
  'item.treasure_bowl.blurb': ['只灵一次，之后可以盛饭。', 'Works once. After that it holds rice.'],
  'item.sutra_leaf.name': ['贝叶经', 'Sutra Leaf'],
  'item.sutra_leaf.blurb': ['读一页，顶得上打一路。', 'One page teaches as much as a long day of hitting things.'],
  'item.tiger_pill.name': ['虎力丸', 'Tiger Pill'],
  'item.tiger_pill.blurb': ['不含虎。', 'Contains no tiger.'],
  'item.iron_bun.name': ['铁皮馒头', 'Iron Bun'],
  'item.iron_bun.blurb': ['化缘化来的，可以吃，也可以挡。', 'Given as alms. Eat it, or hide behind it.'],
  'item.lucky_incense.name': ['招财香', 'Lucky Incense'],
  'item.lucky_incense.blurb': ['点上之后，妖怪的口袋都松了。', "One whiff, and every demon's pocket comes unstitched."],
} as const;
