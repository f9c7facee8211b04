// The buttons of offers, and the words for what stands in their way.
import type { BuildingId } from '../../data/base/buildings';
import { LATE_TECHS, type TechId } from '../../data/base/techs';
import type { Command, Refusal } from '../../rules';
import { isLateTech } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { requests } from '../shell/requests';
import { stageWords, words } from '../text/words';
import { buildingName, techName } from './baseWords';
import type { Action } from './OfferRow';

const DONE: readonly Refusal['reason'][] = [
  'one_is_enough',
  'enough_built',
  'nothing_to_research',
  'order_filled',
  'fully_grown',
  'top_rank_beaten',
];

function refusedCaption({ reason }: Refusal): string {
  if (reason === 'not_enough_items') return words('base.button.short');
  if (reason === 'making_that_already' || reason === 'same_weather') return words('base.button.chosen');
  return words(DONE.includes(reason) ? 'base.button.done' : 'base.button.locked');
}

/** A button that the rules would refuse looks disabled, and toasts why. */
export function guarded(caption: string, refusal: Refusal | undefined, press: () => unknown): Action {
  if (!refusal) return { caption, look: 'jade', press };
  return {
    caption: refusedCaption(refusal),
    look: 'disabled',
    press: () => GlobalThis.emit({ type: 'Refused', refusal }),
  };
}

/** True if it was carried out. */
export function send(command: Command): boolean {
  if (GlobalThis.dispatch(command)) return false;
  requests.emit({ type: 'PlaySound', sound: 'train' });
  return true;
}

/** Undefined unless something other than the cost is lacking. */
export function lockWords(
  refusal: Refusal | undefined,
  needs: { tech?: TechId; at?: BuildingId } = {},
): string | undefined {
  if (!refusal || refusal.reason === 'not_enough_items' || DONE.includes(refusal.reason)) return undefined;
  const stage = needs.tech && isLateTech(needs.tech) ? LATE_TECHS[needs.tech] : 0;
  if (GlobalThis.state.road.highestStage < stage) return words('base.needs.stage', { stage: stageWords(stage) });
  if (refusal.reason === 'not_researched' && needs.tech)
    return words('base.needs.tech', { name: techName(needs.tech) });
  if (refusal.reason === 'nowhere_to_make' && needs.at)
    return words('base.needs.building', { name: buildingName(needs.at) });
  return words(`refusal.${refusal.reason}`);
}

/** The part of an offer that says what locks it, in red, or else how things stand. */
export function standing(lock: string | undefined, status: string): { status: string; statusHue: 'darkRed' | 'muted' } {
  return lock ? { status: lock, statusHue: 'darkRed' } : { status, statusHue: 'muted' };
}
