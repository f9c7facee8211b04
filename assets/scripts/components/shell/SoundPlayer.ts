import { _decorator, AudioClip, AudioSource, resources, warn } from 'cc';
import type { ElementId } from '../../data/elements';
import type { GameEvent } from '../../rules';
import { stageAt } from '../../rules/core';
import type { Channel } from '../../state/Channel';
import { GlobalThis, type StoreEvent } from '../../state/GlobalThis';
import { requests, SOUND_NAMES, type SoundName } from './requests';
import { StateView } from './StateView';

const { ccclass, property } = _decorator;

/** Five blows in one instant should sound like one, and not five times as loud. */
const LEAST_GAP_MS = 90;
/** On the road, which is heard for weeks: how long each kind of sound keeps quiet after it has played. */
const ROAD_GAPS_MS = { blow: 240, crit: 900, heal: 2500, cast: 900, sameCast: 4000 };

/** A restored save can put the game's clock back. */
function isSoonAfter(at: number, gapMs: number): boolean {
  return Math.abs(GlobalThis.state.now - at) < gapMs;
}

@ccclass('SoundPlayer')
export class SoundPlayer extends StateView {
  @property(AudioSource) private music: AudioSource = null!;
  @property(AudioSource) private effects: AudioSource = null!;
  @property({ tooltip: "Whether the road's battle is on this scene, and so is heard" }) private road = false;

  /** In the order of SOUND_NAMES. */
  private clips: AudioClip[] = [];
  private readonly playedAt = new Map<SoundName, number>();
  private castAt = -Infinity;
  private heard: Channel<StoreEvent> = GlobalThis;
  /** Owns the listeners on the fight that is heard, so that they can be removed apart from the rest. */
  private readonly ear = {};

  /** The sounds are fetched once the game is under way. */
  protected start(): void {
    const paths = SOUND_NAMES.map((name) => `sounds/${name}`);
    resources.load(paths, AudioClip, (error, clips) => {
      if (error) return warn(error);
      this.clips = clips;
    });
    resources.load('sounds/music', AudioClip, (error, clip) => {
      if (error) return warn(error);
      if (!this.isValid) return;
      this.music.clip = clip;
      this.music.play();
    });
  }

  protected listen(): void {
    // It was paused with the screen.
    if (this.music.clip) this.music.play();
    requests.on('Tapped', () => this.play('tap'), this);
    requests.on('PlaySound', ({ sound }) => this.play(sound), this);
    requests.on('ShowerCoins', () => this.play('coins'), this);
    GlobalThis.on('Refused', () => this.play('refuse'), this);
    if (!this.road) return;
    GlobalThis.on('HeroTrained', () => this.play('train'), this);
    GlobalThis.on('HeroJoined', () => this.play('join'), this);
    GlobalThis.on('Recruited', () => this.play('join'), this);
    GlobalThis.on('BoutStarted', () => this.play('boss'), this);
    GlobalThis.on('BrokeThrough', () => this.play('join'), this);
    GlobalThis.on('BreakthroughLost', () => this.play('lose'), this);
    GlobalThis.on('KneeMoved', () => this.play('train'), this);
    GlobalThis.on('Reborn', () => this.play('boss'), this);
    requests.on('HearFight', ({ events }) => this.hear(events), this);
    this.hear(GlobalThis);
  }

  protected onDisable(): void {
    super.onDisable();
    this.heard.off(this.ear);
  }

  protected redraw(): void {
    this.music.volume = GlobalThis.settings.musicPercent / 100;
  }

  private hear(events: Channel<StoreEvent>): void {
    const { ear } = this;
    this.heard.off(ear);
    this.heard = events;
    events.on('DamageDealt', (blow) => this.playBlow(blow), ear);
    events.on('SkillCast', ({ element }) => this.playCast(element), ear);
    events.on('Healed', () => this.play('heal', ROAD_GAPS_MS.heal), ear);
    events.on('FighterFell', () => this.play('fall'), ear);
    events.on('BattleWon', ({ firstClear }) => this.play(firstClear ? 'win' : 'coins'), ear);
    events.on('BattleLost', () => this.play('lose'), ear);
    events.on('BattleStarted', (start) => this.playArrival(start), ear);
  }

  private playBlow({ to, critical }: Extract<GameEvent, { type: 'DamageDealt' }>): void {
    if (to.side === 'heroes') this.play('hurt', ROAD_GAPS_MS.blow);
    else if (!critical || !this.play('crit', ROAD_GAPS_MS.crit)) this.play('hit', ROAD_GAPS_MS.blow);
  }

  private playCast(element: ElementId): void {
    const { now } = GlobalThis.state;
    if (isSoonAfter(this.castAt, ROAD_GAPS_MS.cast)) return;
    if (this.play(element, ROAD_GAPS_MS.sameCast)) this.castAt = now;
  }

  private playArrival({ stage }: { stage: number }): void {
    if (stageAt(stage).boss) this.play('boss');
  }

  /** Whether it was heard. */
  private play(sound: SoundName, gapMs = LEAST_GAP_MS): boolean {
    const clip: AudioClip | undefined = this.clips[SOUND_NAMES.indexOf(sound)];
    const { effectsPercent } = GlobalThis.settings;
    const { now } = GlobalThis.state;
    if (!clip || effectsPercent === 0 || isSoonAfter(this.playedAt.get(sound) ?? -Infinity, gapMs)) return false;
    this.playedAt.set(sound, now);
    this.effects.playOneShot(clip, effectsPercent / 100);
    return true;
  }
}
