import { _decorator, Component, Label, Prefab, Sprite, tween, Tween, Vec3 } from 'cc';
import { DataTable } from '../../data/DataTable';
import type { RarityId } from '../../data/heroes';
import type { Hue } from '../../data/palette';
import type { Arrival } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { GameButton } from '../controls/GameButton';
import { Tag } from '../controls/Tag';
import { HeroPopup } from '../heroes/HeroPopup';
import { openPopupAbout } from '../popups/openPopup';
import { hexColour, hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';

const { ccclass, property } = _decorator;

/** Lighter than the rarities' own colours, to be read against the night. */
const GLOWS: Record<RarityId, string> = { common: '#fdf8ec', rare: '#a9dcb4', epic: '#9cc8ff', legend: '#ffc64a' };
const POP_SECONDS = 0.3;

function markOf(arrival: Arrival): [word: string, colour: Hue] {
  switch (arrival.kind) {
    case 'new':
      return [words('recruit.mark.new'), 'red'];
    case 'refund':
      return [words('recruit.mark.refund', { percent: arrival.percent }), 'muted'];
    case 'repeat': {
      const { stars, next } = arrival.progress;
      return next && next.held > 0
        ? [words('recruit.mark.repeat', next), 'jade']
        : [words('recruit.mark.star', { stars }), 'amber'];
    }
  }
}

/** One hero who answered the lantern. A tap opens the hero's popup. */
@ccclass('ArrivalCard')
export class ArrivalCard extends Component {
  @property({ type: Prefab, tooltip: 'The HeroPopup, which a tap opens' }) private popup: Prefab = null!;
  @property(GameButton) private openButton: GameButton = null!;
  @property({ type: Sprite, tooltip: 'Shown for an epic or a legend' }) private rays: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Tag, tooltip: 'Says whether he is new, a star or a refund' }) private mark: Tag = null!;

  show(arrival: Arrival): void {
    const { heroId } = arrival;
    const { rarity } = DataTable.heroes[heroId];
    const [word, colour] = markOf(arrival);
    this.rays.node.active = rarity === 'epic' || rarity === 'legend';
    this.rays.color = hexColour(GLOWS[rarity]);
    this.portrait.spriteFrame = pictures.heroPortrait(heroId);
    this.nameLabel.string = words(`hero.${heroId}.name`);
    this.nameLabel.color = hexColour(GLOWS[rarity]);
    this.mark.show(word, hue(colour));
    this.openButton.onPress(() => openPopupAbout(this.popup, HeroPopup, (popup) => (popup.heroId = heroId)));
  }

  reveal(afterSeconds: number): void {
    Tween.stopAllByTarget(this.node);
    if (GlobalThis.settings.reducedMotion) return this.node.setScale(1, 1, 1);
    this.node.setScale(0, 0, 1);
    tween(this.node)
      .delay(afterSeconds)
      .to(POP_SECONDS, { scale: new Vec3(1, 1, 1) }, { easing: 'backOut' })
      .start();
  }
}
