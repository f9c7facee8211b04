import { _decorator, Component, Label } from 'cc';
import { READINESS } from '../../data/realms';
import { REHEARSAL } from '../../data/rehearsal';
import type { Rehearsal } from '../../rules/combat';
import type { Bout } from '../../rules/party';
import { matchupOf } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { Backstage, type Errand } from '../odds/Backstage';
import { wholePercent } from '../odds/oddsWords';
import { rehearsalOf } from '../odds/rehearsals';
import { hue } from '../shell/colours';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

class Rehearsing implements Errand {
  readonly rehearsals: readonly Rehearsal[];

  constructor(rehearsals: readonly Rehearsal[]) {
    this.rehearsals = rehearsals;
  }

  get isDone(): boolean {
    return !this.unfinished;
  }

  private get unfinished(): Rehearsal | undefined {
    return this.rehearsals.find(({ trials }) => trials < REHEARSAL.trials);
  }

  step(): void {
    this.unfinished?.run(REHEARSAL.slice);
  }
}

/** The chance of winning all of some bouts. It is rough at first, and grows truer over a few frames. */
@ccclass('BoutChance')
export class BoutChance extends Component {
  @property(Label) private label: Label = null!;

  show(bouts: readonly Bout[]): void {
    const rehearsals = bouts.map((bout) => rehearsalOf(matchupOf(GlobalThis.game, { bout })));
    for (const rehearsal of rehearsals) if (rehearsal.trials === 0) rehearsal.run(REHEARSAL.slice);
    const errand = new Rehearsing(rehearsals);
    this.draw(rehearsals);
    Backstage.book(this, errand, () => errand.isDone && this.draw(rehearsals));
  }

  private draw(rehearsals: readonly Rehearsal[]): void {
    const percent = rehearsals.reduce((chance, { chancePercent }) => (chance * chancePercent) / 100, 100);
    this.label.string = words('realm.chance', { percent: wholePercent(percent) });
    this.label.color = hue(percent * READINESS.trials >= 100 * READINESS.leastWins ? 'jade' : 'darkRed');
  }
}
