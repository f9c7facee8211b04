import { _decorator, Component, Label } from 'cc';
import { partyDps, takesPart } from '../../rules/combat';
import type { Stage } from '../../rules/core';
import { GlobalThis } from '../../state/GlobalThis';
import { RehearseButton } from '../rehearsal/RehearseButton';
import { stageSubject } from '../rehearsal/subjects';
import { enemyLines } from '../text/effects';
import { setProse, showProse } from '../text/prose';
import { amount, rate, words } from '../text/words';
import { FoeHeading } from './FoeHeading';

const { ccclass, property } = _decorator;

/** Its HP and attack beside the party's own figures, since powers of ten are hard to weigh by eye. */
function comparison({ hp, attack }: Stage): string {
  const { heroes, state } = GlobalThis.game;
  const first = heroes.find(takesPart);
  if (!first) return '';
  return words('stage.against', {
    dps: rate(100 * (partyDps(heroes) / hp)),
    hero: words(`hero.${state.party[first.slot].id}.name`),
    attack: rate(100 * (attack / first.maxHp)),
  });
}

/** An enemy as it is met on one stage: its numbers, its weakness, a word about it, and its rules and tricks. */
@ccclass('EnemyCard')
export class EnemyCard extends Component {
  @property(FoeHeading) private heading: FoeHeading = null!;
  @property(Label) private noteLabel: Label = null!;
  @property(Label) private rulesLabel: Label = null!;
  @property(RehearseButton) private rehearseButton: RehearseButton = null!;

  show(stage: Stage): void {
    const { id, enemy, hp, attack, defence } = stage;
    const lines = enemyLines(stage.kind);
    this.heading.show({ stage }, words('stage.enemy_stats', { hp: amount(hp), attack: amount(attack), defence }));
    setProse(this.noteLabel, `${words(`enemy.${enemy}.blurb`)}\n${comparison(stage)}`);
    showProse(this.rulesLabel, lines.length > 0 && lines.join('\n'));
    this.rehearseButton.offer(stageSubject(id));
  }
}
