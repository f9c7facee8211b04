import type { ElementId } from '../../../data/elements';
import type { HeroId } from '../../../data/heroes';
import { pairingOf, PAIRINGS, type PairingId } from '../../../data/pairings';
import { RELIC_IDS } from '../../../data/relics';
import { CAST_LANDS_MS, FAMILIES, PAIRING_LOOKS, PAIRING_WAITS_MS, SKILL_LOOKS } from '../../../data/visuals';
import type { CastLook } from '../../../data/visuals';
import type { Place } from '../../../rules/combat';
import { pictures } from '../../shell/pictures';
import { words } from '../../text/words';
import { BOSS, isAt, type Told, type Troupe } from './Troupe';

/** Skills that are cast together are shown so far apart, and none later than the most. */
const STAGGER_MS = { each: 170, most: 510 };
const GAPS_MS = { pairing: 1500, relic: 9000 };

interface Casting {
  readonly by: Place;
  readonly look: CastLook;
  readonly waitsMs: number;
  readonly touched: Place[];
}

function skillName(heroId: HeroId): string {
  return words(`hero.${heroId}.skill.name`);
}

function pairingName(id: PairingId): string {
  return words('battle.pairing', { pairing: words(`pairing.${id}.name`) });
}

/** Acts out skills and pairings, on whomever the rules say that they touch, and names the relics that act. */
export class Casts {
  private skill: Casting | undefined;
  private pairing: Casting | undefined;
  private nextAtMs = 0;

  constructor(private readonly troupe: Troupe) {}

  expect(party: readonly HeroId[]): void {
    const pairings = party.flatMap((heroId) => pairingOf(heroId) ?? []);
    this.troupe.effects.below.expect([...party.map(skillName), ...pairings.map(pairingName)]);
  }

  showSkill({ by, element }: Told<'SkillCast'>): void {
    const { effects, staging } = this.troupe;
    const heroId = by.side === 'heroes' ? staging?.party[by.slot] : undefined;
    if (!heroId) {
      this.troupe.viewAt(by)?.figure.cast();
      return this.showFamily(by, element);
    }
    const waitsMs = Math.min(Math.max(this.nextAtMs - effects.clockMs, 0), STAGGER_MS.most);
    this.nextAtMs = effects.clockMs + waitsMs + STAGGER_MS.each;
    this.skill = this.begin(by, SKILL_LOOKS[heroId], waitsMs);
    effects.after(waitsMs, () => {
      this.troupe.viewAt(by)?.figure.cast();
      effects.below.call(skillName(heroId), 'skill', pictures.skill(heroId));
    });
  }

  /** For an enemy's trick, or a beast's skill. */
  showFamily(by: Place, element: ElementId): void {
    const { bolt, surge, blessing } = FAMILIES[element];
    this.skill = this.begin(by, { aimed: bolt, foes: surge, allies: blessing }, 0);
  }

  showPairing({ by }: Told<'PairingFired'>): void {
    const { effects, staging } = this.troupe;
    const heroId = staging?.party[by.slot];
    const id = heroId && pairingOf(heroId);
    this.pairing = undefined;
    if (!id || !effects.allows(id, GAPS_MS.pairing)) return;
    const waitsMs = PAIRINGS[id].on === 'cast' ? (this.skill?.waitsMs ?? 0) + PAIRING_WAITS_MS : 0;
    this.pairing = this.begin(by, PAIRING_LOOKS[id], waitsMs);
    effects.after(waitsMs, () => effects.below.call(pairingName(id), 'pairing', pictures.skill(id)));
  }

  /** How long it is until that lands, if it has an effect. */
  showAction({ by, to, origin }: Told<'Acted'>): number | undefined {
    if (origin !== 'skill' && origin !== 'pairing') {
      this.nameRelic(origin);
      return undefined;
    }
    const casting = this[origin];
    if (!casting || !isAt(casting.by, by)) return undefined;
    const { look, waitsMs, touched } = casting;
    if (!touched.some((other) => isAt(other, to))) {
      const isFoe = to.side !== by.side;
      if (isFoe && touched.every(({ side }) => side === by.side)) this.troupe.play(look.aimed, by, to, waitsMs);
      this.troupe.play(isFoe ? look.foes : look.allies, by, to, waitsMs);
      touched.push(to);
    }
    return waitsMs + CAST_LANDS_MS;
  }

  private begin(by: Place, look: CastLook, waitsMs: number): Casting {
    const foe = this.troupe.staging?.enemies.find(({ body }) => body.hp > 0);
    this.troupe.play(look.cast, by, foe ?? BOSS, waitsMs);
    return { by, look, waitsMs, touched: [] };
  }

  private nameRelic(origin: string): void {
    const { effects } = this.troupe;
    const id = RELIC_IDS.find((each) => each === origin);
    if (!id || !effects.allows(id, GAPS_MS.relic)) return;
    effects.above.call(words(`relic.${id}.name`), 'relic', pictures.later('atlases/relics', id));
  }
}
