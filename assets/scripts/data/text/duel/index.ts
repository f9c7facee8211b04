import { BATTLE_PHRASES } from './battle';
import { MOVE_PHRASES } from './moves';
import { PARTY_PAGE_PHRASES } from './party';
import { PIECE_PHRASES } from './pieces';
import { SHOP_PHRASES } from './shop';

export const DUEL_PHRASES = {
  ...BATTLE_PHRASES,
  ...MOVE_PHRASES,
  ...PARTY_PAGE_PHRASES,
  ...PIECE_PHRASES,
  ...SHOP_PHRASES,
} as const;
