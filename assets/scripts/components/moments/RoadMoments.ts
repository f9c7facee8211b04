import { _decorator } from 'cc';
import { LEADER } from '../../data/heroes';
import { RANKS, type Rank } from '../../data/realms';
import { SECOND_MS } from '../../data/tuning';
import type { GameEvent } from '../../rules';
import { stageAt, type Stage } from '../../rules/core';
import { kneeOf } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { rankWords } from '../realms/words';
import { pictures } from '../shell/pictures';
import { StateView, type Triggers } from '../shell/StateView';
import { stageWords, words } from '../text/words';
import { grandPicture } from './legends';
import { Moment, MOMENT_SHEET } from './Moment';

const { ccclass, property } = _decorator;

/** The boss is seen to fall first. */
const FALL_SECONDS = 0.6;
/** In a quick climb, only one boss in this long has its moment. */
const BOSS_GAP_MS = 60 * SECOND_MS;

/** The moments of a new rank and of a boss's first defeat. Of those won out of view, only the last rank is shown. */
@ccclass('RoadMoments')
export class RoadMoments extends StateView {
  @property({ type: Moment, tooltip: 'Lies over the stage' }) private moment: Moment = null!;

  protected readonly triggers: Triggers = ['BrokeThrough', 'BattleStarted', 'BoutStarted'];
  private knownRank = Infinity;
  private lastBossAt = -Infinity;

  protected listen(): void {
    GlobalThis.on('BoutStarted', this.clear, this);
    GlobalThis.on('BattleWon', this.noteWin, this);
    // A fallen leader is tapped, on the stage, to raise him.
    GlobalThis.on('FighterFell', ({ who }) => who.side === 'heroes' && this.clear(), this);
  }

  protected onDisable(): void {
    super.onDisable();
    this.clear();
  }

  protected redraw(): void {
    const { stage, state } = GlobalThis.game;
    if (state.fight.bout) grandPicture(LEADER);
    if (state.fight.bout ?? (stage.boss && stage.id > state.road.highestStage)) pictures.sheet(MOMENT_SHEET);
    if (state.realm.rank > this.knownRank) this.ascend(RANKS[state.realm.rank]);
    this.knownRank = state.realm.rank;
  }

  private clear(): void {
    this.unscheduleAllCallbacks();
    this.moment.dismiss();
  }

  private noteWin({ stage: id, firstClear }: Extract<GameEvent, { type: 'BattleWon' }>): void {
    const [stage, { now }] = [stageAt(id), GlobalThis.state];
    if (!firstClear || !stage.boss || now - this.lastBossAt < BOSS_GAP_MS || this.moment.node.active) return;
    this.lastBossAt = now;
    this.scheduleOnce(() => this.subdue(stage), FALL_SECONDS);
  }

  private subdue({ id, enemy, level }: Stage): void {
    this.moment.celebrate({
      seal: 'boss',
      title: words(`enemy.${enemy}.name`),
      blurb: words('moment.subdued'),
      gain: stageWords(id),
      seconds: 1.6,
      picture: () => pictures.enemy(level.region, enemy),
      puppet: { id: enemy, stance: 'dazed', scale: 0.78 },
    });
  }

  private ascend(rank: Rank): void {
    this.clear();
    this.moment.celebrate({
      seal: 'breakthrough',
      title: rankWords(rank),
      blurb: words(`realm.${rank.realm}.blurb`),
      gain: words('bout.won', { level: kneeOf(GlobalThis.game) }),
      seconds: 3.5,
      picture: () => grandPicture(LEADER),
    });
  }
}
