import { LEADER } from '../../../data/heroes';
import { CAST_LANDS_MS, COMMON, RULE_LOOKS } from '../../../data/visuals';
import { SPECIES } from '../../../data/wilds/species';
import { BEAST_SLOT } from '../../../rules/combat';
import type { Channel } from '../../../state/Channel';
import type { StoreEvent } from '../../../state/GlobalThis';
import type { Staging } from '../staging';
import { deedWords } from '../../beasts/deedWords';
import { Blows } from './Blows';
import { Casts } from './Casts';
import { RuleActs } from './RuleActs';
import { RuleSigns } from './RuleSigns';
import { BOSS, isAt, type Told, type Troupe } from './Troupe';

/** Until the fallen meets the ground. */
const DUST_WAITS_MS = 280;

/** Hands each event of a fight to the part that acts it out. */
export class Director {
  private readonly blows: Blows;
  private readonly casts: Casts;
  private readonly rules: RuleActs;
  private readonly signs: RuleSigns;

  constructor(private readonly troupe: Troupe) {
    this.blows = new Blows(troupe);
    this.casts = new Casts(troupe);
    this.rules = new RuleActs(troupe);
    this.signs = new RuleSigns(troupe, (id, from) => {
      if (RULE_LOOKS[id].answer === 'lifted') this.rules.showAnswer(id, from, CAST_LANDS_MS);
    });
  }

  listen(events: Channel<StoreEvent>, owner: object): void {
    const { troupe, blows, casts, rules } = this;
    events.on('DamageDealt', (blow) => this.showDamage(blow), owner);
    events.on('HeavyBlowLanded', (blow) => blows.showHeavyBlow(blow), owner);
    events.on('Missed', (miss) => this.showMiss(miss), owner);
    events.on('Poisoned', (poisoning) => blows.showPoison(poisoning), owner);
    events.on('Healed', (healing) => blows.showHealing(healing), owner);
    events.on('SkillCast', (cast) => this.showSkill(cast), owner);
    events.on('BeastCast', (cast) => this.showBeast(cast), owner);
    events.on('PairingFired', (pairing) => casts.showPairing(pairing), owner);
    events.on('Acted', (act) => blows.expect(act, rules.showAction(act) ?? casts.showAction(act)), owner);
    events.on('WindUpBegan', (windUp) => rules.showWindUp(windUp), owner);
    events.on('WindUpCut', ({ of }) => rules.answer('cut_short', of, CAST_LANDS_MS), owner);
    events.on('FighterFell', (fall) => this.showFall(fall), owner);
    events.on('Sipped', ({ by }) => troupe.say(by, 'battle.sip'), owner);
    events.on('LeaderMended', ({ who }) => troupe.play(COMMON.heal, who), owner);
    events.on('LeaderLevelled', () => this.showLevelUp(), owner);
    events.on('TurnedToSheep', (change) => this.showSheep(change), owner);
  }

  /** After the fighters have been drawn. */
  draw(staging: Staging): void {
    if (staging.record !== this.troupe.staging?.record) {
      this.troupe.effects.clear();
      this.signs.clear();
      this.casts.expect(staging.party);
    }
    this.troupe.staging = staging;
    this.signs.draw(staging);
  }

  private showDamage(blow: Told<'DamageDealt'>): void {
    this.blows.showDamage(blow);
    this.rules.showDamage(blow);
  }

  private showMiss(miss: Told<'Missed'>): void {
    this.blows.showMiss(miss);
    if (isAt(miss.from, BOSS)) this.rules.answer('blocked', miss.to);
  }

  private showSkill(cast: Told<'SkillCast'>): void {
    this.rules.noteCast(cast);
    if (this.rules.trickOf(cast.by)) this.troupe.viewAt(cast.by)?.figure.slam();
    else this.casts.showSkill(cast);
  }

  private showBeast(cast: Told<'BeastCast'>): void {
    const { element } = SPECIES[cast.nature.species];
    this.troupe.effects.below.call(deedWords(cast), 'skill');
    this.casts.showFamily({ side: 'heroes', slot: BEAST_SLOT }, element === 'wind' ? 'wood' : element);
  }

  private showFall(fall: Told<'FighterFell'>): void {
    if (fall.who.side === 'enemies') this.troupe.play(COMMON.dust, fall.who, fall.who, DUST_WAITS_MS);
    this.rules.noteFall(fall);
  }

  private showLevelUp(): void {
    const leader = { side: 'heroes', slot: this.troupe.staging?.party.indexOf(LEADER) ?? 0 } as const;
    this.troupe.play(COMMON.boon, leader);
    this.troupe.say(leader, 'battle.level_up');
  }

  private showSheep({ who }: Told<'TurnedToSheep'>): void {
    this.troupe.play(COMMON.smoke, who);
    this.troupe.say(who, 'battle.sheep');
  }
}
