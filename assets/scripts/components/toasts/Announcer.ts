import { _decorator, Component } from 'cc';
import { FEATURES } from '../../data/features';
import type { HeroId } from '../../data/heroes';
import { CORES_FOR_A_FIRST_WIN } from '../../data/realms';
import type { TextValues } from '../../data/text';
import type { GameEvent, Refusal } from '../../rules';
import { coreOf, featuresBetween, stageAt } from '../../rules/core';
import { companionsBetween } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import { stackWords } from '../text/stacks';
import { amount, highlight, listed, price, stageWords, words } from '../text/words';
import { toast } from './toast';

const { ccclass } = _decorator;

function refusalValues(refusal: Refusal): TextValues {
  if ('item' in refusal) return { missing: price(refusal.missing), item: words(`item.${refusal.item}.name`) };
  if ('missing' in refusal) return { missing: words('gold.amount', { amount: price(refusal.missing) }) };
  if ('vow' in refusal) return { vow: words(`vow.${refusal.vow}.name`), hero: words(`hero.${refusal.heroId}.name`) };
  if ('stage' in refusal) return { stage: stageWords(refusal.stage) };
  return 'feature' in refusal ? { stage: stageWords(FEATURES[refusal.feature].opensAtStage) } : {};
}

/** Decides which of the game's events are worth a toast. */
@ccclass('Announcer')
export class Announcer extends Component {
  protected onEnable(): void {
    GlobalThis.on('BattleWon', this.announceWin, this);
    GlobalThis.on('HeroJoined', ({ heroId }) => this.announceCompanion(heroId), this);
    GlobalThis.on('CaughtUp', ({ fromStage }) => this.announceMissed(fromStage), this);
    GlobalThis.on('Refused', this.announceRefusal, this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  /** One at a time, or eager taps would push the news off the screen. */
  private announceRefusal({ refusal }: { refusal: Refusal }): void {
    toast('info', `refusal.${refusal.reason}`, refusalValues(refusal), 'refusal');
  }

  private announceWin({ stage, gold, firstClear }: Extract<GameEvent, { type: 'BattleWon' }>): void {
    if (!firstClear) return;
    this.announceFeatures(stage - 1, stage);
    const beaten = stageAt(stage);
    if (!beaten.boss) return;
    const cores = stackWords([{ item: coreOf(beaten), count: CORES_FOR_A_FIRST_WIN }]);
    const prize = listed([words('gold.amount', { amount: amount(gold) }), cores]);
    toast('reward', 'toast.boss_beaten', { boss: words(`enemy.${beaten.enemy}.name`), prize });
  }

  private announceCompanion(heroId: HeroId): void {
    const inParty = GlobalThis.state.party.some(({ id }) => id === heroId);
    toast('success', inParty ? 'toast.joined' : 'toast.benched', { hero: words(`hero.${heroId}.name`) });
  }

  private announceMissed(fromStage: number): void {
    const { awayReport, road } = GlobalThis.state;
    // After an absence, the popup names them.
    if (awayReport) return;
    this.announceFeatures(fromStage, road.highestStage);
    for (const heroId of companionsBetween(fromStage, road.highestStage)) this.announceCompanion(heroId);
  }

  private announceFeatures(fromStage: number, toStage: number): void {
    for (const id of featuresBetween(fromStage, toStage)) {
      const feature = highlight(words(`feature.${id}.name`));
      requests.emit({
        type: 'ShowToast',
        kind: 'success',
        markup: words('toast.feature', { feature, guide: words(`feature.${id}.guide`) }),
      });
    }
  }
}
