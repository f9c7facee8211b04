import { _decorator, Component, Node, Prefab } from 'cc';
import { BATTLE } from '../../data/tuning';
import { takesPart, type Place } from '../../rules/combat';
import type { Channel } from '../../state/Channel';
import type { StoreEvent } from '../../state/GlobalThis';
import { RoadBeastView } from '../beasts/RoadBeastView';
import { spawn } from '../shell/spawn';
import { Director } from './acting/Director';
import { FightEffects } from './acting/FightEffects';
import { Troupe } from './acting/Troupe';
import { EnemySpawner } from './EnemySpawner';
import type { FighterView } from './FighterView';
import { HeroSlot } from './HeroSlot';
import type { Staging } from './staging';

const { ccclass, property } = _decorator;

/** Draws a fight, and has a `Director` act out what the rules report of it. */
@ccclass('Battlefield')
export class Battlefield extends Component {
  @property({ type: Prefab, tooltip: 'One hero, with bars. There is one for each spot' }) private slotPrefab: Prefab =
    null!;
  @property({ type: [Node], tooltip: 'Where each hero stands, by place' }) private spots: Node[] = [];
  @property({ type: Node, tooltip: 'The heroes are put under it' }) private party: Node = null!;
  @property(EnemySpawner) private spawner: EnemySpawner = null!;
  @property({ type: RoadBeastView, tooltip: 'The beast that comes along' }) private beast: RoadBeastView = null!;
  @property({ type: Node, tooltip: 'Where it stands' }) private beastSpot: Node = null!;
  @property({ type: FightEffects, tooltip: 'What is drawn over the fighters' }) private effects: FightEffects = null!;

  private slots: HeroSlot[] = [];
  private shown: Staging | undefined;
  private hired: Director | undefined;

  /** A parent may ask for it before this has loaded. */
  private get director(): Director {
    return (this.hired ??= new Director(new Troupe(this.effects, (place) => this.viewAt(place), this.beastSpot)));
  }

  protected onLoad(): void {
    this.slots = this.spots.map((spot) =>
      spawn(this.slotPrefab, HeroSlot, this.party, ({ node }) => {
        node.setPosition(spot.position);
        node.setScale(spot.scale);
      }),
    );
    const nearestFirst = this.slots.slice().sort((a, b) => a.node.position.y - b.node.position.y);
    for (const { node } of nearestFirst) node.setSiblingIndex(0);
  }

  /** Until `events.off` is called with this battlefield. */
  actOut(events: Channel<StoreEvent>): void {
    this.director.listen(events, this);
    events.on('BeastCast', () => this.beast.pounce(), this);
    events.on('BattleWon', () => this.slots.forEach((slot) => slot.figure.march()), this);
  }

  /** `pace` is how many times faster than life the fight is being played. */
  draw(staging: Staging, pace = 1): void {
    const { clock, record, party, heroes, enemies, encounter } = staging;
    if (record !== this.shown?.record) this.spawner.clear();
    this.spawner.fill(encounter, enemies.length);
    this.shown = staging;
    this.slots.forEach((slot, index) =>
      slot.seat(
        index < heroes.length && takesPart(heroes[index]) ? party[index] : undefined,
        index < BATTLE.frontRow ? 'front' : 'back',
      ),
    );
    // The leader's timers stand still while he is down.
    for (const hero of heroes) if (takesPart(hero)) this.slots[hero.slot].show(hero, hero.ways?.fellAt() ?? clock.now);
    for (const enemy of enemies) this.spawner.enemies[enemy.slot].show(enemy, staging);
    this.beast.show(staging.beast?.nature);
    for (const { figure } of [...this.slots, ...this.spawner.enemies]) figure.pace = pace;
    this.effects.layer.pace = pace;
    this.director.draw(staging);
  }

  private viewAt({ side, slot }: Place): FighterView | undefined {
    return side === 'heroes' ? this.slots[slot] : this.spawner.enemies[slot];
  }
}
