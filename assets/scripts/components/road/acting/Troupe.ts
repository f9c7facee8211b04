import { Vec3, type Node } from 'cc';
import type { TextKey } from '../../../data/text';
import type { Visual } from '../../../data/visuals';
import type { GameEvent } from '../../../rules';
import { BEAST_SLOT, takesPart, type Fighter, type Place } from '../../../rules/combat';
import type { Box } from '../../effects/boxes';
import type { Spot } from '../../effects/posing';
import { widthEm } from '../../text/widths';
import { words } from '../../text/words';
import type { FighterView } from '../FighterView';
import type { Staging } from '../staging';
import type { FightEffects } from './FightEffects';
import { keptClear, roomBy } from './placing';

export type Told<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

export const BOSS: Place = { side: 'enemies', slot: 0 };

const BEAST_HEIGHT = 90;
const WORD = { size: 28, height: 30, rise: 18, gapMs: 700 };

export function isAt(one: Place, other: Place): boolean {
  return one.side === other.side && one.slot === other.slot;
}

/** Who is on a battlefield, and where. After a slow frame, an event can be about somebody who has left it. */
export class Troupe {
  staging: Staging | undefined;

  private readonly spots = new Map<FighterView, Spot>();

  constructor(
    readonly effects: FightEffects,
    readonly viewAt: (place: Place) => FighterView | undefined,
    private readonly beastSpot: Node,
  ) {
    effects.tallies.faces = (): Box[] => this.faces();
  }

  fighterAt({ side, slot }: Place): Fighter | undefined {
    return this.staging?.[side][slot];
  }

  /** It is the same object for as long as the figure keeps its place and its height. */
  spotAt(place: Place): Spot | undefined {
    const view = this.viewAt(place);
    if (!view) return place.slot === BEAST_SLOT ? this.spotOfBeast() : undefined;
    const { x, y } = view.node.position;
    const height = view.figure.height * view.node.scale.y;
    const known = this.spots.get(view);
    if (known?.x === x && known.y === y && known.height === height) return known;
    const spot = { x, y, height, facing: place.side === 'heroes' ? 1 : -1 };
    this.spots.set(view, spot);
    return spot;
  }

  play(visual: Visual | undefined, from: Place, to = from, afterMs = 0): void {
    const [start, end] = [this.spotAt(from), this.spotAt(to)];
    if (visual && start && end) this.effects.layer.play(visual, start, end, afterMs);
  }

  /** What no number may cover. */
  faces(): Box[] {
    const { heroes = [], enemies = [] } = this.staging ?? {};
    const present = heroes.filter(takesPart).concat(enemies.filter(({ body }) => body.hp > 0));
    return present.flatMap((fighter) => this.spotAt(fighter) ?? []).map(keptClear);
  }

  /** A word beside a fighter, if there is room for it. */
  say(place: Place, key: TextKey): void {
    const { tallies } = this.effects;
    const spot = this.spotAt(place);
    if (!spot || !this.effects.allows(key, WORD.gapMs)) return;
    const text = words(key);
    const room = roomBy(spot, widthEm(text) * WORD.size, WORD.height, this.faces().concat(tallies.boxes));
    if (room) this.effects.float(text, new Vec3(room.x, room.y - WORD.rise));
  }

  private spotOfBeast(): Spot {
    const { x, y } = this.beastSpot.position;
    return { x, y, height: BEAST_HEIGHT, facing: 1 };
  }
}
