import { _decorator } from 'cc';
import { BUILDING_IDS, BUILDINGS } from '../../data/base/buildings';
import { CRAFT_IDS, CRAFTS } from '../../data/base/crafts';
import { JOB_IDS, JOBS } from '../../data/base/rates';
import { TECH_COSTS, TECH_IDS, type TechId } from '../../data/base/techs';
import { nextStep, researchRefusal } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { StateView, type Triggers } from '../shell/StateView';
import { listed, words } from '../text/words';
import { toast } from '../toasts/toast';
import { guarded, lockWords, send, standing } from './actions';
import { sign } from './basePictures';
import { buildingName, itemName, techName } from './baseWords';
import { OfferList } from './OfferList';
import type { Offer } from './OfferRow';
import { TechNode } from './TechNode';

const { ccclass, property } = _decorator;

function openedBy(tech: TechId): string[] {
  return [
    ...BUILDING_IDS.filter((id) => BUILDINGS[id].tech === tech).map(buildingName),
    ...CRAFT_IDS.filter((id) => CRAFTS[id].tech === tech).map(itemName),
    ...JOB_IDS.filter((id) => JOBS[id].tech === tech).map(itemName),
  ];
}

function techOffer(tech: TechId): Offer {
  const refusal = researchRefusal(GlobalThis.state, tech);
  const [opened, blurb] = [openedBy(tech), words(`tech.${tech}.blurb`)];
  const study = (): unknown =>
    send({ type: 'Research', tech }) && toast('success', 'base.toast.learned', { name: techName(tech) });
  return {
    id: 'Chosen',
    picture: sign(`emblem_${tech}`),
    name: techName(tech),
    ...standing(lockWords(refusal), opened.length > 0 ? blurb : ''),
    detail: opened.length > 0 ? words('base.opens', { names: listed(opened) }) : blurb,
    cost: refusal?.reason === 'nothing_to_research' ? [] : TECH_COSTS[tech],
    action: { ...guarded(words('base.button.research'), refusal, study), isMain: true },
  };
}

@ccclass('TechPopup')
export class TechPopup extends StateView {
  @property({ type: [TechNode], tooltip: 'In the order of TECH_IDS' }) private nodes: TechNode[] = [];
  @property(OfferList) private detail: OfferList = null!;

  protected readonly triggers: Triggers = ['ItemsChanged'];
  private chosen: TechId = TECH_IDS[0];

  protected onLoad(): void {
    TECH_IDS.forEach((tech, index) => this.nodes[index].onPress(() => this.choose(tech)));
  }

  protected listen(): void {
    const { state } = GlobalThis;
    const step = nextStep(state);
    const unknown = TECH_IDS.find((tech) => !state.base.techs.includes(tech));
    this.chosen = step.kind === 'research' ? step.tech : (unknown ?? this.chosen);
  }

  protected redraw(): void {
    TECH_IDS.forEach((tech, index) => this.nodes[index].show(tech, tech === this.chosen));
    this.detail.show([techOffer(this.chosen)]);
  }

  private choose(tech: TechId): void {
    this.chosen = tech;
    this.redraw();
  }
}
