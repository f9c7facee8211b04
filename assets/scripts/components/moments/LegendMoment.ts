import { _decorator } from 'cc';
import { HERO_IDS, HEROES } from '../../data/heroes';
import { idsOf } from '../../rules/party';
import type { Arrival } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { grandPicture, isLegend } from './legends';
import { Moment, MOMENT_SHEET } from './Moment';

const { ccclass, property } = _decorator;

/** The moment of a legend who answers the lantern for the first time. The buttons that draw stay in reach. */
@ccclass('LegendMoment')
export class LegendMoment extends StateView {
  @property({ type: Moment, tooltip: 'Lies over the lantern' }) private moment: Moment = null!;

  protected listen(): void {
    GlobalThis.on('Recruited', ({ arrivals }) => this.greet(arrivals), this);
  }

  protected onDisable(): void {
    super.onDisable();
    this.moment.dismiss();
  }

  /** Fetches the pictures of those who may yet come. */
  protected redraw(): void {
    const { party, bench } = GlobalThis.state;
    const met = idsOf([...party, ...bench]);
    const unmet = HERO_IDS.filter((id) => isLegend(id) && !met.includes(id));
    unmet.forEach(grandPicture);
    if (unmet.length > 0) pictures.sheet(MOMENT_SHEET);
  }

  private greet(arrivals: readonly Arrival[]): void {
    const id = arrivals.find(({ kind, heroId }) => kind === 'new' && isLegend(heroId))?.heroId;
    if (!id) return this.moment.dismiss();
    this.moment.celebrate({
      seal: 'legend',
      title: words(`hero.${id}.name`),
      blurb: words(`hero.${id}.blurb`),
      gain: words('recruit.kind', { rarity: words('rarity.legend'), role: words(`role.${HEROES[id].role}`) }),
      seconds: 3,
      picture: () => grandPicture(id),
    });
  }
}
