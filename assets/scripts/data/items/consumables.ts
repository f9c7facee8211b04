import { consumables } from './item';

/** What gives income has no price, so that no trade turns gold into more gold. */
export const CONSUMABLES = consumables({
  red_packet: { type: 'consumable', rarity: 'rare', value: 0, use: { kind: 'income', minutes: 5 } },
  treasure_bowl: { type: 'consumable', rarity: 'legend', value: 0, use: { kind: 'income', minutes: 60 } },
  sutra_leaf: { type: 'consumable', rarity: 'rare', value: 200, use: { kind: 'exp', wins: 50 } },
  tiger_pill: {
    type: 'consumable',
    rarity: 'rare',
    value: 200,
    use: { kind: 'tonic', perk: { bonuses: { attack: 30 } }, fights: 20 },
  },
  iron_bun: {
    type: 'consumable',
    rarity: 'common',
    value: 100,
    use: { kind: 'tonic', perk: { bonuses: { hp: 30, defence: 15 } }, fights: 20 },
  },
  lucky_incense: {
    type: 'consumable',
    rarity: 'epic',
    value: 300,
    use: { kind: 'tonic', perk: { bonuses: { drop: 50 } }, fights: 200 },
  },
});
