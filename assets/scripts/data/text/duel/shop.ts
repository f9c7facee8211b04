export const SHOP_PHRASES = {
  'refusal.piece_not_owned': ['行李里没有这一件', 'That is not in the luggage'],
  'refusal.piece_does_not_fit': ['这不是他使的兵器', 'That is not his weapon'],
  'refusal.piece_owned': ['已经有一件了', 'You have that already'],
} as const;
