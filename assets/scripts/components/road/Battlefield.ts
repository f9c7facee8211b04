import { _decorator, Component, Node, Prefab } from 'cc';
import { pairingOf } from '../../data/pairings';
import { LEADER } from '../../data/heroes';
import type { TextKey } from '../../data/text';
import type { GameEvent } from '../../rules';
import type { Place } from '../../rules/combat';
import type { Channel } from '../../state/Channel';
import type { StoreEvent } from '../../state/GlobalThis';
import { spawn } from '../shell/spawn';
import { amount, words } from '../text/words';
import { BattleEffects, type BurstKind } from './BattleEffects';
import { EnemySpawner } from './EnemySpawner';
import type { FighterView } from './FighterView';
import type { NumberKind } from './FloatingNumber';
import { HeroSlot } from './HeroSlot';
import type { Staging } from './staging';

const { ccclass, property } = _decorator;

const BLOW_REACH = 36;
const SKILL_REACH = 90;
const HEAVY_REACH = 100;

/** Draws a fight, and acts out what the rules report of it. */
@ccclass('Battlefield')
export class Battlefield extends Component {
  @property(Prefab) private slotPrefab: Prefab = null!;
  @property({ type: [Node], tooltip: 'Where each hero stands, by place' }) private spots: Node[] = [];
  @property(Node) private party: Node = null!;
  @property(EnemySpawner) private spawner: EnemySpawner = null!;
  @property(BattleEffects) private effects: BattleEffects = null!;

  private slots: HeroSlot[] = [];
  private shown: Staging | undefined;

  protected onLoad(): void {
    this.slots = this.spots.map((spot) =>
      spawn(this.slotPrefab, HeroSlot, this.party, ({ node }) => node.setPosition(spot.position)),
    );
    const nearestFirst = this.slots.slice().sort((a, b) => a.node.position.y - b.node.position.y);
    for (const { node } of nearestFirst) node.setSiblingIndex(0);
  }

  /** Until `events.off` is called with this battlefield. */
  actOut(events: Channel<StoreEvent>): void {
    events.on('DamageDealt', this.showBlow, this);
    events.on('SkillCast', ({ by }) => this.showCast(by), this);
    events.on('PairingFired', ({ by }) => this.showPairing(by), this);
    events.on('WindUpBegan', ({ by }) => this.floatOver(by, words('battle.wind_up'), 'caption'), this);
    events.on('WindUpCut', ({ of }) => this.floatOver(of, words('battle.cut_short'), 'caption'), this);
    events.on('Missed', ({ to }) => this.floatOver(to, words('battle.miss'), 'blow'), this);
    events.on('Poisoned', (poisoning) => this.floatOver(poisoning.to, `-${amount(poisoning.amount)}`, 'wound'), this);
    events.on('Healed', this.showHealing, this);
    events.on('FighterFell', ({ who }) => this.showFall(who), this);
    events.on('HeavyBlowLanded', this.showHeavyBlow, this);
    events.on('Sipped', ({ by }) => this.caption(by, 'battle.sip'), this);
    events.on('LeaderMended', ({ who }) => this.burstOn(who, 'heal', 0.35), this);
    events.on('LeaderLevelled', this.showLevelUp, this);
    events.on('TurnedToSheep', ({ who }) => this.showSheep(who), this);
    events.on('BattleWon', () => this.slots.forEach((slot) => slot.figure.march()), this);
  }

  draw(staging: Staging): void {
    const { clock, record, party, heroes, enemies, encounter } = staging;
    if (record !== this.shown?.record) this.spawner.clear();
    this.spawner.fill(encounter.foes.length, enemies.length);
    this.shown = staging;
    // A hero who sits out has no HP at all.
    this.slots.forEach((slot, index) =>
      slot.seat(index < heroes.length && heroes[index].maxHp > 0 ? party[index] : undefined),
    );
    // The leader's timers stand still while he is down.
    for (const hero of heroes) if (hero.maxHp > 0) this.slots[hero.slot].show(hero, hero.ways?.fellAt() ?? clock.now);
    for (const enemy of enemies) this.spawner.enemies[enemy.slot].show(enemy, staging);
  }

  /** After a slow frame, an event can be about an enemy that has left the field. */
  private viewAt({ side, slot }: Place): FighterView | undefined {
    return side === 'heroes' ? this.slots[slot] : this.spawner.enemies[slot];
  }

  private floatOver(place: Place, text: string, kind: NumberKind): void {
    const view = this.viewAt(place);
    if (view) this.effects.float(text, kind, view.pointAt(0.6));
  }

  private caption(place: Place, key: TextKey): void {
    const view = this.viewAt(place);
    if (view) this.effects.float(words(key), 'caption', view.pointAt(0.95));
  }

  private burstOn(place: Place, kind: BurstKind, heightShare: number): void {
    const view = this.viewAt(place);
    if (view) this.effects.burst(kind, view.pointAt(heightShare));
  }

  private showBlow({ from, to, critical, bySkill, ...blow }: Extract<GameEvent, { type: 'DamageDealt' }>): void {
    const target = this.viewAt(to);
    if (!target) return;
    this.viewAt(from)?.figure.lunge(bySkill ? SKILL_REACH : BLOW_REACH);
    target.figure.recoil();
    this.effects.burst(bySkill ? 'slash' : 'spark', target.pointAt(0.35 + Math.random() * 0.25));
    if (to.side === 'heroes') return this.floatOver(to, `-${amount(blow.amount)}`, 'wound');
    const kind = bySkill ? 'skill' : 'blow';
    this.effects.floatInLane(amount(blow.amount), critical ? 'critical' : kind, target.numberPoint);
  }

  private showHeavyBlow({ from, to }: Extract<GameEvent, { type: 'HeavyBlowLanded' }>): void {
    this.viewAt(from)?.figure.slam(HEAVY_REACH);
    this.burstOn(to, 'heavy', 0.45);
    this.caption(from, 'battle.heavy_blow');
    this.effects.shake();
  }

  private showCast(by: Place): void {
    this.burstOn(by, 'ring', 0.5);
    const caster = by.side === 'heroes' && this.shown?.party[by.slot];
    if (caster) this.caption(by, `hero.${caster}.skill.name`);
  }

  private showPairing(by: Place): void {
    const heroId = this.shown?.party[by.slot];
    const pairing = heroId && pairingOf(heroId);
    if (pairing) this.floatOver(by, words(`pairing.${pairing}.name`), 'caption');
  }

  private showHealing({ to, ...healing }: Extract<GameEvent, { type: 'Healed' }>): void {
    this.burstOn(to, 'heal', 0.35);
    this.floatOver(to, `+${amount(healing.amount)}`, 'heal');
  }

  private showLevelUp(): void {
    if (this.shown) this.caption({ side: 'heroes', slot: this.shown.party.indexOf(LEADER) }, 'battle.level_up');
  }

  private showSheep(who: Place): void {
    this.burstOn(who, 'puff', 0.45);
    this.caption(who, 'battle.sheep');
  }

  private showFall(who: Place): void {
    if (who.side === 'enemies') this.burstOn(who, 'puff', 0.45);
  }
}
