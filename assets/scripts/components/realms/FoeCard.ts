import { _decorator, Component, Label, Prefab, Sprite } from 'cc';
import type { Rank } from '../../data/realms';
import type { Bout } from '../../rules/party';
import { boutsFor, levelsToReadiness } from '../../rules/systems/realms';
import { kneeOf, trainingCost } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { openPopup } from '../popups/openPopup';
import { RehearseButton } from '../rehearsal/RehearseButton';
import { boutSubject } from '../rehearsal/subjects';
import { foeName, foePortrait, ruleNames, weaknessWords } from '../road/foes';
import { setProse } from '../text/prose';
import { price, words } from '../text/words';
import { BoutChance } from './BoutChance';
import { boutRuleWords } from './boutRuleWords';
import { rankWords, savedPercent } from './words';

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
  @property(RehearseButton) private rehearseButton: RehearseButton = null!;
  @property({ type: TextButton, tooltip: "Takes the rehearse button's place for a rank with two fights" })
  private partiesButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the parties button' }) private partiesPopup: Prefab = null!;
  @property(Label) private prizeLabel: Label = null!;
  @property({ type: Label, tooltip: 'What the new knee would save on the next level' })
  private savingLabel: Label = null!;
  @property(BoutChance) private chance: BoutChance = null!;
  @property({ type: Label, tooltip: 'How many levels the party is short, if any' }) private outlookLabel: Label = null!;

  protected onLoad(): void {
    this.partiesButton.onPress(() => openPopup(this.partiesPopup));
  }

  protected onEnable(): void {
    this.outlookLabel.string = words('realm.free');
  }

  show(rank: Rank): void {
    const { game } = GlobalThis;
    const billing = { stage: game.stage, rank };
    const knee = kneeOf(game);
    const bouts = boutsFor(game.state.realm.rank + 1);
    const kneeThen = Math.max(rank.knee, knee);
    this.portrait.spriteFrame = foePortrait(billing);
    this.nameLabel.string = foeName(billing);
    this.weaknessLabel.string = weaknessWords(billing);
    setProse(this.blurbLabel, words(`foe.${rank.foe}.blurb`));
    this.drawRules(bouts);
    this.prizeLabel.string = words(kneeThen > knee ? 'realm.prize' : 'realm.prize_rank', {
      rank: rankWords(rank),
      from: knee,
      to: kneeThen,
    });
    this.savingLabel.string = savingWords(knee, kneeThen);
    this.chance.show(bouts);
    this.unschedule(this.drawOutlook);
    this.scheduleOnce(this.drawOutlook, OUTLOOK_DELAY_SECONDS);
  }

  /** Two fights have only their rules' names here, and a screen of their own. */
  private drawRules(bouts: readonly Bout[]): void {
    const takesTwo = bouts.length > 1;
    const [first, second] = bouts.map((bout) => ruleNames(boutSubject(bout).matchup().encounter.bossRules));
    setProse(this.ruleLabel, takesTwo ? words('realm.two_rules', { first, second }) : boutRuleWords(bouts[0]));
    this.partiesButton.node.active = takesTwo;
    this.partiesButton.show(words('realm.parties'));
    this.rehearseButton.offer(boutSubject(bouts[0]));
    if (takesTwo) this.rehearseButton.node.active = false;
  }

  private drawOutlook(): void {
    this.outlookLabel.string = outlookWords(levelsToReadiness(GlobalThis.game));
  }
}
