import type { EncounterId } from '../../duel/encounters';
import type { TalkId } from '../../text/story/script';
import type { Direction } from '../direction';

export const fight = (encounter: EncounterId, won: TalkId): Direction => ({ fight: { encounter, won } });
