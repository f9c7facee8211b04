import { _decorator, Prefab } from 'cc';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { openHandbook } from '../help/HandbookPopup';
import { StateView, type Triggers } from '../shell/StateView';
import { amount, words } from '../text/words';
import { openPopup } from './openPopup';
import { VolumeStepper } from './VolumeStepper';

const { ccclass, property } = _decorator;

const SAMPLE_NUMBER = 12_345;

/** Each button shows its setting's value, and steps to the next. */
@ccclass('SettingsPopup')
export class SettingsPopup extends StateView {
  @property(TextButton) private language: TextButton = null!;
  @property(VolumeStepper) private music: VolumeStepper = null!;
  @property(VolumeStepper) private effects: VolumeStepper = null!;
  @property({ type: TextButton, tooltip: 'Switches to scientific notation and back' })
  private numbers: TextButton = null!;
  @property(TextButton) private motion: TextButton = null!;
  @property(TextButton) private battery: TextButton = null!;
  @property(TextButton) private saves: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the saves button' }) private savesPopup: Prefab = null!;
  @property(TextButton) private lessons: TextButton = null!;
  @property(TextButton) private handbook: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the handbook button, at its contents' })
  private handbookPopup: Prefab = null!;
  @property(TextButton) private credits: TextButton = null!;
  @property({ type: Prefab, tooltip: 'Opens on the credits button' }) private creditsPopup: Prefab = null!;

  protected readonly triggers: Triggers = ['GuideChanged'];

  protected onLoad(): void {
    const store = GlobalThis;
    this.language.onPress(() => store.changeSettings({ language: store.settings.language === 'zh' ? 'en' : 'zh' }));
    this.music.onStep((musicPercent) => store.changeSettings({ musicPercent }));
    this.effects.onStep((effectsPercent) => store.changeSettings({ effectsPercent }));
    this.numbers.onPress(() => store.changeSettings({ scientific: !store.settings.scientific }));
    this.motion.onPress(() => store.changeSettings({ reducedMotion: !store.settings.reducedMotion }));
    this.battery.onPress(() => store.changeSettings({ batterySaver: !store.settings.batterySaver }));
    this.saves.onPress(() => openPopup(this.savesPopup));
    this.lessons.onPress(() => store.dispatch({ type: 'SetTeaching', on: !store.state.guide.teaching }));
    this.handbook.onPress(() => openHandbook(this.handbookPopup));
    this.credits.onPress(() => openPopup(this.creditsPopup));
  }

  protected redraw(): void {
    const { musicPercent, effectsPercent, reducedMotion, batterySaver } = GlobalThis.settings;
    this.language.show(words('settings.own_language'));
    this.music.show(musicPercent);
    this.effects.show(effectsPercent);
    this.numbers.show(amount(SAMPLE_NUMBER));
    this.motion.show(words(reducedMotion ? 'settings.off' : 'settings.on'));
    this.battery.show(words(batterySaver ? 'settings.on' : 'settings.off'));
    this.saves.show(words('settings.open'), 'jade');
    this.lessons.show(words(GlobalThis.state.guide.teaching ? 'settings.on' : 'settings.off'));
    this.handbook.show(words('help.title'), 'jade');
    this.credits.show(words('credits.title'));
  }
}
