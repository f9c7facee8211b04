import { _decorator, Label, Sprite } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import type { TextKey } from '../../data/text';
import type { GameState } from '../../rules/core';
import { findHero, idsOf, isBarred, isSilenced, sittingOut, type HeroState } from '../../rules/party';
import { starProgress } from '../../rules/systems/recruit';
import { GlobalThis } from '../../state/GlobalThis';
import { Tag } from '../controls/Tag';
import { Landmark } from '../guide/Landmark';
import { HeroGrip } from '../lineup/HeroGrip';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { HeroCard } from './HeroCard';
import { showRole } from './roleTag';
import { StarRow } from './StarRow';

const { ccclass, property } = _decorator;

/** His strategy, unless the vow leaves him nothing to decide. */
function partKey(state: GameState, { id, strategy }: HeroState): TextKey {
  if (sittingOut(state, idsOf(state.party)).includes(id)) return 'vow.sits';
  if (isBarred(state, id)) return 'vow.barred';
  return isSilenced(state, id) ? 'vow.forbidden' : `strategy.${strategy}`;
}

/** One hero in the party list: role, stars, skill and strategy. */
@ccclass('PartyRow')
export class PartyRow extends HeroCard {
  @property(Tag) private roleTag: Tag = null!;
  @property(StarRow) private stars: StarRow = null!;
  @property(Sprite) private skillIcon: Sprite = null!;
  @property(Label) private skillLabel: Label = null!;
  @property(Label) private strategyLabel: Label = null!;
  @property({ type: Landmark, tooltip: 'On while the hero is on the bench' }) private landmark: Landmark = null!;
  @property(HeroGrip) private grip: HeroGrip = null!;

  show(heroId: HeroId): void {
    const { state } = GlobalThis;
    const hero = findHero(state, heroId);
    this.showCard(heroId, hero !== undefined);
    showRole(this.roleTag, heroId);
    this.landmark.enabled = hero !== undefined && state.bench.includes(hero);
    this.grip.heroId = hero?.id;
    if (!hero) return;

    this.stars.node.active = heroId !== LEADER;
    this.stars.show(starProgress(state, heroId).stars);
    this.skillIcon.spriteFrame = pictures.skill(heroId);
    this.skillLabel.string = words(`hero.${heroId}.skill.name`);
    this.strategyLabel.string = words(partKey(state, hero));
  }
}
