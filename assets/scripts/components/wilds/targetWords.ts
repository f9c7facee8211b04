// The plate over a fight: who the target is, and what to do about it.
import { LAND_BOSSES } from '../../data/wilds/bosses';
import { OVERLORD, OVERLORDS, type OverlordId } from '../../data/wilds/overlords';
import {
  companionOf,
  elementOf,
  hasOrb,
  isFeasting,
  isLandBoss,
  isOverlord,
  woundingPercent,
  type Roamer,
  type Trip,
} from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { words } from '../text/words';
import { beastName } from './beastWords';

export function targetName({ kind, level }: Roamer): string {
  const name = beastName(kind);
  if (isOverlord(kind) && level > 1) return words('overlord.ranked', { name, rank: level });
  return isLandBoss(kind) ? name : words('wilds.named', { name, level });
}

function tellOf(trip: Trip, overlord: Roamer, id: OverlordId, count: number): string {
  const percent = woundingPercent(trip, overlord, companionOf(trip));
  if (trip.hazards.some(({ move }) => move === 'whiteout')) return words('overlord.tell.whiteout');
  if (percent === OVERLORD.glancingPercent) return words('overlord.no_fighter');
  const { rule } = OVERLORDS[id];
  if (rule === 'feast' && !isFeasting(trip)) return words('overlord.tell.waiting', { count });
  const element = OVERLORD.seasons.find((season) => season === elementOf(overlord));
  return words(`overlord.tell.${rule}`, { count, percent, element: element ? words(`element.${element}`) : '' });
}

export function targetNote(trip: Trip, target: Roamer): string {
  const { kind, mood, phase } = target;
  if (isLandBoss(kind)) {
    const count = LAND_BOSSES[kind].phases.length - phase;
    return isOverlord(kind) ? tellOf(trip, target, kind, count) : words('wilds.target.bars', { count });
  }
  if (!hasOrb(GlobalThis.state)) return words('wilds.target.no_orb');
  if (mood === 'dazed') return words('wilds.target.dazed');
  return words(GlobalThis.state.wilds.codex.includes(kind) ? 'wilds.target.known' : 'wilds.target.new');
}
