import { _decorator, Node } from 'cc';
import { BUILDING_IDS, BUILDINGS } from '../../data/base/buildings';
import { CRAFT_IDS, CRAFTS } from '../../data/base/crafts';
import { JOB_IDS, JOBS } from '../../data/base/rates';
import { LATE_TECH_IDS, TECH_COSTS, TECH_IDS, type TechId } from '../../data/base/techs';
import { OVERLORD_IDS, OVERLORDS } from '../../data/wilds/overlords';
import { lackingItems } from '../../rules/party';
import { isLateTech, nextStep, researchRefusal } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { StateView, type Triggers } from '../shell/StateView';
import { listed, words } from '../text/words';
import { toast } from '../toasts/toast';
import { guarded, lockWords, send, standing } from './actions';
import { sign } from './basePictures';
import { buildingDoes, buildingName, itemName, techName } from './baseWords';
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

/** A late one opens a single building, which needs explaining. */
function opensWords(tech: TechId, opened: string[]): string {
  const line = words('base.opens', { names: listed(opened) });
  const building = isLateTech(tech) && BUILDING_IDS.find((id) => BUILDINGS[id].tech === tech);
  return building ? `${line}\n${buildingDoes(building, 1)}` : line;
}

/** Who has the trophy that it lacks. */
function trophyWords(tech: TechId): string | undefined {
  const { state } = GlobalThis;
  const lacked = state.base.techs.includes(tech)
    ? []
    : TECH_COSTS[tech].filter((stack) => lackingItems(state, [stack]));
  const boss = OVERLORD_IDS.find((id) => lacked.some(({ item }) => item === OVERLORDS[id].trophy));
  return (
    boss && words('base.needs.trophy', { beast: words(`beast.${boss}.name`), item: itemName(OVERLORDS[boss].trophy) })
  );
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
    ...standing(lockWords(refusal, { tech }) ?? trophyWords(tech), opened.length > 0 ? blurb : ''),
    detail: opened.length > 0 ? opensWords(tech, opened) : blurb,
    cost: refusal?.reason === 'nothing_to_research' ? [] : TECH_COSTS[tech],
    action: { ...guarded(words('base.button.research'), refusal, study), isMain: true },
  };
}

@ccclass('TechPopup')
export class TechPopup extends StateView {
  @property({ type: [TechNode], tooltip: 'One for each technology' }) private nodes: TechNode[] = [];
  @property({ type: Node, tooltip: 'The three branches' }) private earlyPage: Node = null!;
  @property({ type: Node, tooltip: 'What the road opens' }) private latePage: Node = null!;
  @property({ type: TextButton, tooltip: 'Turns to the three branches' }) private earlyTab: TextButton = null!;
  @property({ type: TextButton, tooltip: 'Turns to what the road opens' }) private lateTab: TextButton = null!;
  @property({ type: OfferList, tooltip: 'The chosen technology, with its cost and its button' })
  private detail: OfferList = null!;

  protected readonly triggers: Triggers = ['ItemsChanged'];
  private chosen: TechId = TECH_IDS[0];

  protected onLoad(): void {
    const unknown = (techs: readonly TechId[]): TechId =>
      techs.find((tech) => !GlobalThis.state.base.techs.includes(tech)) ?? techs[0];
    this.earlyTab.onPress(() => this.choose(unknown(TECH_IDS.filter((tech) => !isLateTech(tech)))));
    this.lateTab.onPress(() => this.choose(unknown(LATE_TECH_IDS)));
  }

  protected listen(): void {
    const { state } = GlobalThis;
    const step = nextStep(state);
    const unknown = TECH_IDS.find((tech) => !state.base.techs.includes(tech));
    this.chosen = step.kind === 'research' ? step.tech : (unknown ?? this.chosen);
  }

  protected redraw(): void {
    const isLate = isLateTech(this.chosen);
    this.earlyPage.active = !isLate;
    this.latePage.active = isLate;
    this.earlyTab.show(words('base.research.early'), isLate ? 'paper' : 'jade');
    this.lateTab.show(words('base.research.late'), isLate ? 'jade' : 'paper');
    for (const node of this.nodes) {
      node.show(node.tech === this.chosen);
      node.onPress(() => this.choose(node.tech));
    }
    this.detail.show([techOffer(this.chosen)]);
  }

  private choose(tech: TechId): void {
    this.chosen = tech;
    this.redraw();
  }
}
