import { blow, BLOW_LANDS_MS, COMMON, FAMILIES, HERO_WEAPONS, type Visual } from '../../../data/visuals';
import type { Place } from '../../../rules/combat';
import type { TallyKind } from './Tallies';
import type { Told, Troupe } from './Troupe';

const MARK_GAP_MS = 900;
/** A skill or a critical blow that takes this share of a fighter's HP throws him back, as a heavy blow does. */
const STAGGERING_SHARE = 0.1;

/** Acts out plain blows, and brings every wound and healing home as its effect lands. */
export class Blows {
  /** When the action that was last announced lands. Its wound or its healing is the next event. */
  private announcedMs: number | undefined;
  private lastStrike: { isHeavy: boolean } | undefined;

  constructor(private readonly troupe: Troupe) {}

  expect({ kind }: Told<'Acted'>, landsMs: number | undefined): void {
    this.announcedMs = ['damage', 'maul', 'sap', 'burst', 'heal'].includes(kind) ? landsMs : undefined;
  }

  showDamage({ from, to, amount, critical, isStrike }: Told<'DamageDealt'>): void {
    const { troupe } = this;
    const announcedMs = this.takeAnnounced();
    const striker = troupe.fighterAt(from);
    const landing = { isHeavy: false };
    if (isStrike) {
      this.lastStrike = landing;
      this.swing(from, to);
    } else if (announcedMs === undefined && striker) {
      this.mark(to, FAMILIES[striker.element].hit, BLOW_LANDS_MS);
    }
    troupe.effects.after((isStrike ? undefined : announcedMs) ?? BLOW_LANDS_MS, () => {
      const isGreat = landing.isHeavy || (announcedMs !== undefined && !isStrike) || critical;
      const dealt = isGreat ? 'great' : 'blow';
      this.count(to, to.side === 'heroes' ? 'wound' : dealt, amount, critical && to.side === 'enemies');
      const staggers = isGreat && amount >= (troupe.fighterAt(to)?.maxHp ?? Infinity) * STAGGERING_SHARE;
      troupe.viewAt(to)?.figure.hurt(landing.isHeavy || staggers);
    });
  }

  /** It follows the strike that it was. */
  showHeavyBlow({ from, to }: Told<'HeavyBlowLanded'>): void {
    const { troupe } = this;
    if (this.lastStrike) this.lastStrike.isHeavy = true;
    troupe.viewAt(from)?.figure.slam();
    troupe.play(COMMON.heavy, from, to, BLOW_LANDS_MS);
    troupe.say(from, 'battle.heavy_blow');
    troupe.effects.after(BLOW_LANDS_MS, () => troupe.effects.shake());
  }

  showMiss({ from, to }: Told<'Missed'>): void {
    this.troupe.viewAt(from)?.figure.strike();
    this.troupe.say(to, 'battle.miss');
  }

  showPoison({ to, amount }: Told<'Poisoned'>): void {
    const isBurning = this.troupe.fighterAt(to)?.body.statuses.some(({ id }) => id === 'burn');
    this.mark(to, isBurning ? COMMON.burn : COMMON.poison, 0);
    this.count(to, to.side === 'heroes' ? 'wound' : 'blow', amount);
  }

  showHealing({ to, amount }: Told<'Healed'>): void {
    const announcedMs = this.takeAnnounced();
    if (announcedMs === undefined) this.mark(to, COMMON.heal, 0);
    this.troupe.effects.after(announcedMs ?? 0, () => this.count(to, 'heal', amount));
  }

  private takeAnnounced(): number | undefined {
    const { announcedMs } = this;
    this.announcedMs = undefined;
    return announcedMs;
  }

  private swing(from: Place, to: Place): void {
    const { troupe } = this;
    const striker = troupe.fighterAt(from);
    const heroId = from.side === 'heroes' ? troupe.staging?.party[from.slot] : undefined;
    troupe.viewAt(from)?.figure.strike();
    if (striker && !troupe.effects.layer.isBusy)
      troupe.play(blow(heroId ? HERO_WEAPONS[heroId] : 'claws', striker.element), from, to);
  }

  /** A small sign of something that may happen many times a second. */
  private mark(on: Place, visual: Visual, afterMs: number): void {
    const { effects } = this.troupe;
    if (effects.layer.isBusy || !effects.allows(`${visual[0].picture} ${on.side} ${String(on.slot)}`, MARK_GAP_MS))
      return;
    this.troupe.play(visual, on, on, afterMs);
  }

  private count(place: Place, kind: TallyKind, amount: number, critical = false): void {
    const { troupe } = this;
    const on = troupe.spotAt(place);
    const fighter = troupe.fighterAt(place);
    if (on && fighter) troupe.effects.tallies.add({ on, kind, amount, critical, maxHp: fighter.maxHp });
  }
}
