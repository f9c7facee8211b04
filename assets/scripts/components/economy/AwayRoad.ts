import { _decorator, Component, Label, Node } from 'cc';
import { featuresBetween } from '../../rules/core';
import { companionsBetween } from '../../rules/party';
import type { AwayReport } from '../../rules/systems/away';
import { hue } from '../shell/colours';
import { showProse } from '../text/prose';
import { amount, listed, stageWords, words } from '../text/words';
import { signed } from './signed';

const { ccclass, property } = _decorator;

/** How far the party got in an absence, what it met on the way, and what stopped it. */
@ccclass('AwayRoad')
export class AwayRoad extends Component {
  @property({ type: Label, tooltip: 'Stages gained' }) private progress: Label = null!;
  @property({ type: Label, tooltip: 'The furthest stage. Hidden if none was gained' }) private reached: Label = null!;
  @property({ type: Label, tooltip: 'What stopped the party, or that nothing did' }) private stop: Label = null!;
  @property(Label) private kills: Label = null!;
  @property({ type: Node, tooltip: 'Hidden if no EXP was earned' }) private expRow: Node = null!;
  @property(Label) private exp: Label = null!;
  @property({ type: Label, tooltip: 'New companions. Hidden if there are none' }) private joined: Label = null!;
  @property({ type: Label, tooltip: 'New features. Hidden if there are none' }) private opened: Label = null!;

  show({ stages, reached, fromStage, toStage, stop, kills, exp, isPartial }: AwayReport): void {
    const furthest = words(toStage > fromStage ? 'away.best' : 'away.reached', {
      stage: stageWords(Math.max(reached, 1)),
    });
    this.progress.string = signed(stages);
    showProse(this.reached, stages > 0 && furthest);
    showProse(
      this.stop,
      stop ? words(`away.stop.${stop.cause}`, { stage: stageWords(stop.stage) }) : !isPartial && words('away.going'),
    );
    this.stop.color = hue(stop ? 'darkRed' : 'muted');
    this.kills.string = amount(kills);
    this.expRow.active = exp > 0;
    this.exp.string = signed(exp);

    const heroes = companionsBetween(fromStage, toStage).map((id) => words(`hero.${id}.name`));
    const features = featuresBetween(fromStage, toStage).map((id) => words(`feature.${id}.name`));
    showProse(this.joined, heroes.length > 0 && words('away.joined', { names: listed(heroes) }));
    showProse(this.opened, features.length > 0 && words('away.opened', { names: listed(features) }));
  }
}
