import { BOSS_RULES, type BossRuleId } from '../../../data/bossRules';
import { CAST_LANDS_MS, RULE_LOOKS, type Visual } from '../../../data/visuals';
import { foesHp, ruleState, statusPower, type Fighter, type Place } from '../../../rules/combat';
import type { Hold } from '../../effects/EffectLayer';
import type { Spot } from '../../effects/posing';
import { hue } from '../../shell/colours';
import type { Staging } from '../staging';
import type { Troupe } from './Troupe';

/** One rule's sign, on one fighter. */
interface Sign {
  state: ReturnType<typeof ruleState>;
  visual: Visual | undefined;
  spot: Spot | undefined;
  hold: Hold | undefined;
}

function weakest({ heroes }: Staging): Fighter | undefined {
  let least: Fighter | undefined;
  for (const hero of heroes) {
    if (hero.body.hp > 0 && (!least || hero.body.hp / hero.maxHp < least.body.hp / least.maxHp)) least = hero;
  }
  return least;
}

export function bears(id: BossRuleId, { side, slot }: Place): boolean {
  const { on } = RULE_LOOKS[id];
  if (side === 'heroes') return on === 'heroes' || on === 'weakest';
  return on === (slot === 0 ? 'boss' : 'guards');
}

/** How far a wind-up has got, or how many of its hits the scales have taken. */
function progressOf(id: BossRuleId, { enemies, clock }: Staging): number {
  const { trick, figures } = BOSS_RULES[id];
  const { body, cooldown } = enemies[0];
  if (trick?.windUpMs) return 1 - (cooldown.skillAt - clock.now) / trick.windUpMs;
  return RULE_LOOKS[id].countAt ? 1 - statusPower(body, 'scales', clock.now) / figures.hits : 0;
}

/** Keeps up the sign of each boss rule for as long as the rule is working. It goes by the state alone. */
export class RuleSigns {
  /** For each rule, by its bearer's slot. */
  private readonly signs = new Map<BossRuleId, Sign[]>();
  private readonly lingering = new Set<Hold>();
  private counted = 0;

  constructor(
    private readonly troupe: Troupe,
    private readonly onLifted: (id: BossRuleId, from: Place) => void,
  ) {}

  draw(staging: Staging): void {
    for (const id of staging.encounter.bossRules) {
      const side = bears(id, staging.heroes[0] ?? staging.enemies[0]) ? staging.heroes : staging.enemies;
      for (const fighter of side) if (bears(id, fighter)) this.drawSign(id, fighter, staging);
    }
  }

  clear(): void {
    this.signs.forEach((signs) => signs.forEach(({ hold }) => hold && (hold.isOver = true)));
    this.signs.clear();
    this.lingering.forEach((hold) => (hold.isOver = true));
    this.lingering.clear();
    this.troupe.effects.count.node.active = false;
  }

  private signOf(id: BossRuleId, slot: number): Sign {
    const signs = this.signs.get(id) ?? [];
    this.signs.set(id, signs);
    return (signs[slot] ??= { state: 'idle', visual: undefined, spot: undefined, hold: undefined });
  }

  private stateOf(id: BossRuleId, bearer: Fighter, staging: Staging, { state }: Sign): Sign['state'] {
    const { on, while: showing } = RULE_LOOKS[id];
    const { record, clock } = staging;
    if (showing === 'always') return on !== 'weakest' || bearer === weakest(staging) ? 'working' : 'idle';
    if (showing === 'working') return ruleState(id, record, clock.now);
    if (statusPower(bearer.body, showing.has, clock.now) > 0) return 'working';
    return state === 'idle' ? 'idle' : 'answered';
  }

  private drawSign(id: BossRuleId, bearer: Fighter, staging: Staging): void {
    const { signs, otherwise, countAt } = RULE_LOOKS[id];
    const sign = this.signOf(id, bearer.slot);
    const stands = bearer.body.hp > 0 && foesHp(staging.encounter, staging.record.enemies) > 0;
    const state = stands ? this.stateOf(id, bearer, staging, sign) : 'idle';
    const visual = state === 'working' ? signs[bearer.slot % signs.length] : stands ? otherwise : undefined;
    const spot = this.troupe.spotAt(bearer);
    const isLifted = state === 'answered' && sign.state !== 'answered';
    if (isLifted) this.onLifted(id, bearer);
    if (visual !== sign.visual || spot !== sign.spot) {
      // The rules lift it as the skill is cast, which is before the skill is seen to land.
      if (sign.hold) this.release(sign.hold, isLifted ? CAST_LANDS_MS : 0);
      sign.hold = visual && spot && this.troupe.effects.layer.hold(visual, spot);
    }
    sign.state = state;
    sign.visual = visual;
    sign.spot = spot;
    if (sign.hold) sign.hold.progress = progressOf(id, staging);
    if (!countAt || !spot) return;
    this.troupe.effects.count.node.setPosition(spot.x - countAt.x, spot.y + spot.height * countAt.up);
    this.count(state === 'working' ? statusPower(bearer.body, 'scales', staging.clock.now) : 0);
  }

  private release(hold: Hold, afterMs: number): void {
    this.lingering.add(hold);
    this.troupe.effects.after(afterMs, () => {
      hold.isOver = true;
      this.lingering.delete(hold);
    });
  }

  private count(hits: number): void {
    const { count } = this.troupe.effects;
    count.node.active = hits > 0;
    if (hits !== this.counted || count.width === 0) count.show(String(hits), hue('white'));
    this.counted = hits;
  }
}
