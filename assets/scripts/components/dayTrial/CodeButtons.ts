import { _decorator, Component, EditBox, Prefab, ScrollView } from 'cc';
import { DAY_TRIAL } from '../../data/dayTrial';
import { checkTrialCode } from '../../rules';
import type { Attempt } from '../../rules/systems/dayTrial';
import { copyText } from '../../state/platform';
import { TextButton } from '../controls/TextButton';
import { openPopupAbout } from '../popups/openPopup';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { RivalPopup } from './RivalPopup';

const { ccclass, property } = _decorator;

/** A result goes out as a code, and another player's comes in. */
@ccclass('CodeButtons')
export class CodeButtons extends Component {
  @property(TextButton) private copyButton: TextButton = null!;
  @property(EditBox) private pasteBox: EditBox = null!;
  @property({ type: EditBox, tooltip: 'Holds the code if the browser would not copy it' })
  private codeBox: EditBox = null!;
  @property({ type: ScrollView, tooltip: 'The code box is at its top' }) private scroller: ScrollView = null!;
  @property({ type: Prefab, tooltip: 'Opens when a sound code is pasted' }) private rivalPopup: Prefab = null!;

  protected onLoad(): void {
    // One more than the limit, so that a longer text is refused as too long and not as cut off.
    this.pasteBox.maxLength = DAY_TRIAL.mostPasted + 1;
    this.codeBox.maxLength = DAY_TRIAL.mostPasted;
    this.pasteBox.node.on(EditBox.EventType.TEXT_CHANGED, this.takePasted, this);
  }

  show(best: Attempt | undefined): void {
    this.copyButton.show(words('trial_code.copy'), best ? 'paper' : 'disabled');
    this.copyButton.onPress(() => (best ? this.copy(best) : toast('info', 'day_trial.fight_first')));
    this.pasteBox.placeholder = words('trial_code.paste');
    if (this.codeBox.string !== best?.code) this.codeBox.node.active = false;
  }

  private copy({ code, score }: Attempt): void {
    copyText(code).then(
      () => toast('success', 'trial_code.copied', { score }),
      () => {
        toast('warning', 'trial_code.not_copied');
        if (!this.isValid) return;
        this.codeBox.string = code;
        this.codeBox.node.active = true;
        this.scroller.scrollToTop(0);
      },
    );
  }

  private takePasted(): void {
    const text = this.pasteBox.string;
    this.pasteBox.string = '';
    this.pasteBox.blur();
    const { attempt, fault } = checkTrialCode(text);
    if (fault) {
      const cause = words(`trial_code.${fault}`, { most: DAY_TRIAL.mostPasted });
      return toast('warning', 'trial_code.refused', { fault: cause });
    }
    let opened: RivalPopup | undefined;
    openPopupAbout(this.rivalPopup, RivalPopup, (popup) => {
      popup.theirs = attempt;
      opened = popup;
    });
    opened?.watch();
  }
}
