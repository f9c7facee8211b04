// Bots have only a player's commands. They keep no memory and act by the game's clock,
// so a run gives the same state however it is cut into steps or saved and resumed.
import { HOUR_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import { advance, dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { BUILDS, type BuildId } from './builds';
import { tendRoad } from './road';
import { venture, VISIT_MS } from './ventures';

export const BOT_NAMES = ['none', 'careless', 'casual', 'expert', 'active'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export interface Habits {
  /** It never opens the story or the wilds. */
  onlyIdles?: boolean;
  neverReborn?: boolean;
  /** With none, it takes whatever the game recommends. */
  build?: BuildId;
}

const TURN_MS = SECOND_MS;
/** How often the others visit, and how often `active` looks up from the road. */
export const VISIT_EVERY_MS = { careless: 8 * HOUR_MS, casual: 8 * HOUR_MS, expert: 8 * HOUR_MS, active: 2 * HOUR_MS };

function takeTurn(game: Game, bot: keyof typeof VISIT_EVERY_MS, { onlyIdles, neverReborn, build }: Habits): void {
  const { now, presence } = game.state;
  const visiting = now % VISIT_EVERY_MS[bot] < VISIT_MS;
  if (bot !== 'active') {
    if (visiting === (presence.kind === 'absence')) dispatch(game, { type: visiting ? 'Return' : 'Leave' });
    if (!visiting) return;
  }
  const isOut = visiting && !onlyIdles && venture(game);
  if (!isOut)
    tendRoad(game, {
      care: bot === 'careless' || bot === 'expert' ? bot : 'casual',
      neverReborn,
      build: build && BUILDS[build],
    });
}

/** The turns that it would sit out are skipped. */
function untilNextTurnMs(bot: BotName, { now, presence }: GameState): number {
  if (bot === 'none') return Infinity;
  const dozing = presence.kind === 'absence' && now % VISIT_EVERY_MS[bot] >= VISIT_MS;
  const everyMs = dozing ? VISIT_EVERY_MS[bot] : TURN_MS;
  return everyMs - (now % everyMs);
}

/** Plays a span with a bot at the controls, advancing by at most `stepMs` at a time. */
export function runBot(game: Game, bot: BotName, spanMs: number, stepMs = Infinity, habits: Habits = {}): void {
  const { state } = game;
  // These two are never away, so one that takes over another bot's save comes back first.
  if (bot === 'none' || bot === 'active') dispatch(game, { type: 'Return' });

  for (let leftMs = spanMs; leftMs > 0;) {
    const sliceMs = Math.min(leftMs, stepMs, untilNextTurnMs(bot, state));
    advance(game, sliceMs);
    leftMs -= sliceMs;
    if (bot !== 'none' && state.now % TURN_MS === 0) takeTurn(game, bot, habits);
  }
}
