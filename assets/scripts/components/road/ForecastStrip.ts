import { _decorator, Label, Sprite, UITransform } from 'cc';
import type { HeroId } from '../../data/heroes';
import type { Hue } from '../../data/palette';
import { REHEARSAL } from '../../data/rehearsal';
import { partyDps, takesPart, type Rehearsal } from '../../rules/combat';
import { heroesAtRisk, isForecastSettled, verdictOf, type Verdict } from '../../rules/engine';
import { matchupOf, type Fixture } from '../../rules/systems/road';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { Backstage, type Errand } from '../odds/Backstage';
import { oddsWords } from '../odds/oddsWords';
import { rehearsalOf } from '../odds/rehearsals';
import { RehearseButton } from '../rehearsal/RehearseButton';
import { subjectAhead } from '../rehearsal/subjects';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { viewOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { rate, words } from '../text/words';

const { ccclass, property } = _decorator;

const VERDICT_HUES: Record<Verdict, Hue> = {
  beatable: 'jade',
  likely: 'jade',
  close: 'amber',
  too_slow: 'red',
  too_frail: 'red',
};
const LOSS_HUES = { stands: 'mint', faces: 'gold', losses: 'gold', falls: 'coral' } as const;
const LOSS_WIDTH = { alone: 300, face: 34 };

function fightOnField(): Fixture {
  const { bout, stage } = GlobalThis.state.fight;
  return bout ? { bout } : { stage };
}

function settling(rehearsal: Rehearsal): Errand {
  return {
    get isDone(): boolean {
      return isForecastSettled(rehearsal);
    },
    get isRough(): boolean {
      return rehearsal.trials < REHEARSAL.plainTrials;
    },
    step: () => void rehearsal.run(REHEARSAL.sliceInFight),
  };
}

/** The party's DPS, and what rehearsal says of the fight on the field: the chance, the time, and who may fall. */
@ccclass('ForecastStrip')
export class ForecastStrip extends StateView {
  @property(Label) private dpsLabel: Label = null!;
  @property(Label) private oddsLabel: Label = null!;
  @property(Tag) private verdictTag: Tag = null!;
  @property(Label) private fallLabel: Label = null!;
  @property({ type: [Sprite], tooltip: 'From the right. More heroes than these are only counted' })
  private faces: Sprite[] = [];
  @property(RehearseButton) private rehearseButton: RehearseButton = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'RoadChanged', 'BoutStarted', 'StatsChanged'];
  private atRisk: readonly HeroId[] = [];

  protected listen(): void {
    GlobalThis.on('FighterFell', this.drawLosses, this);
  }

  /** The last figures stay up for the few frames that new ones take. */
  protected redraw(): void {
    const { game } = GlobalThis;
    const rehearsal = rehearsalOf(matchupOf(game, fightOnField()));
    this.dpsLabel.string = words('forecast.dps', { dps: rate(partyDps(game.heroes)) });
    this.rehearseButton.offer(subjectAhead(game.state));
    if (game.state.fight.bout) this.rehearseButton.node.active = false;
    if (isForecastSettled(rehearsal)) this.drawOdds(rehearsal);
    Backstage.book(this, settling(rehearsal), () => {
      if (rehearsal.trials === REHEARSAL.plainTrials || isForecastSettled(rehearsal)) this.drawOdds(rehearsal);
    });
  }

  private drawOdds(rehearsal: Rehearsal): void {
    const verdict = verdictOf(rehearsal);
    this.oddsLabel.string = oddsWords(rehearsal);
    this.verdictTag.node.active = true;
    this.verdictTag.show(words(`forecast.${verdict}`), hue(VERDICT_HUES[verdict]));
    this.atRisk = heroesAtRisk(rehearsal);
    this.drawLosses();
  }

  /** The real fight can go worse than the trials, and then the strip owns up. */
  private drawLosses(): void {
    const { party, fight } = GlobalThis.state;
    const isFighting = (place: number): boolean => takesPart(GlobalThis.game.heroes[place]);
    const fallen = party.filter(
      ({ id }, place) => isFighting(place) && (this.atRisk.includes(id) || fight.heroes[place].hp === 0),
    );
    const count = fallen.length;
    const some = count <= this.faces.length ? 'faces' : 'losses';
    const losses =
      count === 0 ? 'stands' : count < party.filter((_, place) => isFighting(place)).length ? some : 'falls';
    const shown = losses === 'faces' ? count : 0;
    this.atRisk = fallen.map(({ id }) => id);
    this.faces.forEach((face, at) => {
      face.node.active = at < shown;
      if (at < shown) face.spriteFrame = pictures.heroPortrait(fallen[count - 1 - at].id);
    });
    viewOf(this.fallLabel.node, UITransform).width = LOSS_WIDTH.alone - shown * LOSS_WIDTH.face;
    this.fallLabel.string = words(`forecast.${losses}`, { count });
    this.fallLabel.color = hue(LOSS_HUES[losses]);
  }
}
