import { _decorator, Animation, Component, tween, Tween, UIOpacity, Vec3, type SpriteFrame } from 'cc';
import { puppetSheet } from '../../data/puppets';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { Puppet } from './Puppet';

const { ccclass, property } = _decorator;

/** What a figure keeps to between its acts. Each is a clip, as each act is. */
export type Stance = 'rest' | 'wind_up' | 'dazed' | 'down';

/** An act cuts short only one that is no more urgent. */
const URGENCY = { march: 0, hurt: 1, strike: 2, rise: 3, reel: 3, cast: 4, slam: 4 };
type Act = keyof typeof URGENCY;

const FLASH_SECONDS = 0.1;
/** Under a rain of blows it flashes and winces only this often, or its own face and colours would never be seen. */
const WINCE_SECONDS = 1.5;
/** Short and quick, since the first blows are aimed at where it will stand. */
const ENTRANCE = { distance: 130, seconds: 0.22 };
const HOME = new Vec3();

/** How a fighter acts: it picks the clip that its puppet plays. */
@ccclass('Figure')
export class Figure extends Component {
  @property({ type: Animation, tooltip: 'Has a clip for each stance and act' }) private animation: Animation = null!;
  @property({ type: Puppet, tooltip: 'What the clips move' }) private puppet: Puppet = null!;
  @property({ type: UIOpacity, tooltip: "The puppet's" }) private opacity: UIOpacity = null!;
  @property({ tooltip: '1 for a figure that faces right, -1 for left' }) private facing = 1;
  @property({ tooltip: 'It fades away once it has fallen' }) private vanishes = false;

  /** How many times faster than life it acts, as in a replay. */
  pace = 1;
  private stance: Stance = 'rest';
  private lingerSeconds = 0;
  private act: Act | undefined;
  private sinceWince = Infinity;
  /** So that a party does not breathe in step. */
  private readonly breath = 0.85 + Math.random() * 0.3;

  /** Of the drawing at rest. */
  get height(): number {
    return this.puppet.height * this.node.scale.y;
  }

  protected onEnable(): void {
    this.animation.on(Animation.EventType.FINISHED, this.endAct, this);
    this.settle();
  }

  protected onDisable(): void {
    this.animation.off(Animation.EventType.FINISHED, this.endAct, this);
    Tween.stopAllByTarget(this.node);
    this.node.setPosition(HOME);
    this.stance = 'rest';
  }

  protected update(seconds: number): void {
    this.sinceWince += seconds;
  }

  /** Call it at each drawing. The whole picture stands in until the puppet has loaded, and for one that has none. */
  setPicture(whole: SpriteFrame | null, scale = 1, puppetId?: string): void {
    this.puppet.show(whole, puppetId ? pictures.sheet(puppetSheet(puppetId)) : null);
    if (scale * this.facing !== this.node.scale.x) this.node.setScale(scale * this.facing, scale, 1);
  }

  /** One that vanishes stays in view for `lingerSeconds` once it is down. */
  setStance(stance: Stance, lingerSeconds = 0): void {
    if (stance === this.stance) return;
    const rises = this.stance === 'down';
    this.stance = stance;
    this.lingerSeconds = lingerSeconds;
    // A blow that ends a wind-up is played out first.
    if (rises || stance !== 'rest' || !this.act) this.settle();
    if (rises) this.perform('rise');
  }

  /** It lands after 0.1 s. */
  strike(): void {
    this.perform('strike');
  }

  /** It is released after 0.25 s. */
  cast(): void {
    this.perform('cast');
  }

  /** Comes down from a height in 0.1 s, and hangs on the blow. */
  slam(): void {
    this.perform('slam');
  }

  /** A heavy hit throws it back and holds it there. None hides a wind-up, which the player must see. */
  hurt(heavy = false): void {
    if (!heavy && this.sinceWince < WINCE_SECONDS) return;
    this.sinceWince = 0;
    if (!GlobalThis.settings.reducedMotion && this.stance !== 'down') {
      this.puppet.tint(hue('coral'));
      this.unschedule(this.restoreTint);
      this.scheduleOnce(this.restoreTint, FLASH_SECONDS);
    }
    if (this.stance !== 'wind_up') this.perform(heavy ? 'reel' : 'hurt');
  }

  march(): void {
    this.act = undefined;
    this.perform('march');
  }

  /** Comes on from behind. */
  enter(): void {
    Tween.stopAllByTarget(this.node);
    this.node.setPosition(-ENTRANCE.distance * this.facing, 0);
    tween(this.node).to(ENTRANCE.seconds, { position: HOME }, { easing: 'quadOut' }).start();
  }

  private perform(act: Act): void {
    if (this.stance === 'down' || (this.act && URGENCY[act] < URGENCY[this.act])) return;
    this.act = act;
    this.play(act, this.pace);
  }

  private endAct(): void {
    if (this.act) this.settle();
  }

  private settle(): void {
    const { stance } = this;
    this.act = undefined;
    Tween.stopAllByTarget(this.opacity);
    this.opacity.opacity = 255;
    if (stance === 'down' && this.vanishes)
      tween(this.opacity).delay(this.lingerSeconds).to(0.4, { opacity: 0 }).start();
    this.restoreTint();
    const isStill = stance === 'wind_up' && GlobalThis.settings.reducedMotion;
    this.play(stance, stance === 'rest' ? this.breath : isStill ? 0 : this.pace);
  }

  private play(clip: Stance | Act, speed: number): void {
    if (!this.enabledInHierarchy) return;
    this.animation.getState(clip).speed = speed;
    this.animation.play(clip);
  }

  private restoreTint(): void {
    this.puppet.tint(hue(this.stance === 'down' && !this.vanishes ? 'brass' : 'white'));
  }
}
