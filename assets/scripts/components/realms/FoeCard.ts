import { _decorator, Component, Label, Sprite } from 'cc';
import { READINESS, type Rank } from '../../data/realms';
import { TRIBULATIONS } from '../../data/tribulations';
import { counterOf } from '../../rules/combat';
import { levelsToReadiness, trialWins } from '../../rules/systems/realms';
import { kneeOf, trainingCost } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { setProse } from '../text/prose';
import { price, words } from '../text/words';
import { chanceWords, foeRuleWords, rankWords, savedPercent } from './words';

const { ccclass, property } = _decorator;

/** The outlook takes over a hundred trial fights, so it waits for the popup to open and a held button to rest. */
const OUTLOOK_DELAY_SECONDS = 0.3;

/** One more level for everyone, at each of two knees. */
function savingWords(kneeNow: number, kneeThen: number): string {
  const [now, then] = [kneeNow, kneeThen].map((knee) =>
    GlobalThis.state.party.reduce((sum, { level }) => sum + trainingCost(level, knee), 0),
  );
  if (then >= now) return words('realm.no_saving');
  return words('realm.saving', { now: price(now), then: price(then), percent: savedPercent(now, then) });
}

function outlookWords(levels: number): string {
  return levels === 0 || levels === Infinity ? words('realm.free') : words('realm.levels_short', { levels });
}

/** Who guards the next rank, the chance against it, and what a win gives. */
@ccclass('FoeCard')
export class FoeCard extends Component {
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private weaknessLabel: Label = null!;
  @property(Label) private blurbLabel: Label = null!;
  @property(Label) private ruleLabel: Label = null!;
  @property(Label) private prizeLabel: Label = null!;
  @property(Label) private savingLabel: Label = null!;
  @property(Label) private chanceLabel: Label = null!;
  @property(Label) private outlookLabel: Label = null!;

  protected onEnable(): void {
    this.outlookLabel.string = words('realm.free');
  }

  show(rank: Rank): void {
    const { game } = GlobalThis;
    const { realm } = rank;
    const { element } = TRIBULATIONS[realm];
    const [knee, wins] = [kneeOf(game), trialWins(game)];
    const kneeThen = Math.max(rank.knee, knee);
    this.portrait.spriteFrame = pictures.tribulation(`portrait_${realm}`);
    this.nameLabel.string = words(`foe.${realm}.name`);
    this.weaknessLabel.string = words('stage.weak_to', {
      element: words(`element.${element}`),
      counter: words(`element.${counterOf(element)}`),
    });
    setProse(this.blurbLabel, words(`foe.${realm}.blurb`));
    setProse(this.ruleLabel, foeRuleWords(realm));
    this.prizeLabel.string = words(kneeThen > knee ? 'realm.prize' : 'realm.prize_rank', {
      rank: rankWords(rank),
      from: knee,
      to: kneeThen,
    });
    this.savingLabel.string = savingWords(knee, kneeThen);
    this.chanceLabel.string = chanceWords(wins);
    this.chanceLabel.color = hue(wins >= READINESS.leastWins ? 'jade' : 'darkRed');
    this.unschedule(this.drawOutlook);
    this.scheduleOnce(this.drawOutlook, OUTLOOK_DELAY_SECONDS);
  }

  private drawOutlook(): void {
    this.outlookLabel.string = outlookWords(levelsToReadiness(GlobalThis.game));
  }
}
