// What a land's map shows beside its creatures: warnings, the thing in view, an orb, a haunt and a bundle.
import { HAUNTS } from '../../data/wilds/haunts';
import { MOVES } from '../../data/wilds/moves';
import { BEAST, CAPTURE } from '../../data/wilds/tuning';
import {
  elementOf,
  findAt,
  hasCome,
  heroGround,
  isFeasting,
  isSpent,
  markedTiles,
  ruleOf,
  surveyOf,
  swingsFor,
  targetOf,
  type Prompt,
  type Throw,
} from '../../rules/systems/wilds';
import { isOpen, positionAt } from '../../rules/world';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import type { Actor } from '../world/actors';
import { markPicture } from '../world/sheets';
import { captiveOf, type Scene } from './cast';
import { controlPicture, elementBadge } from './wildsPictures';

const ORB_ARC = 150;
const WOBBLE_MS = 65;
/** In front of the tree or the shrine that marks the haunt. */
const TRACE_TILES = 0.8;
const TELL = { tiles: 2, lift: 150, size: 76 };

/** Each marked tile fills up as its strike comes near. Those on which the player cannot stand are left bare. */
function warnings({ state, trip }: Scene): Actor[] {
  return trip.hazards.flatMap((hazard, index) => {
    // There may be four tiles to run from a whiteout, so it is marked from its start.
    const warningMs = hazard.move === 'whiteout' ? MOVES.whiteout.strikes[0].landsMs : BEAST.warningMs;
    const nearness = 1 - (hazard.landsAt - state.now) / warningMs;
    if (hazard.caster === null || nearness < 0) return [];
    const ground = heroGround(trip);
    const tiles = markedTiles(hazard).filter((tile) => isOpen(ground, tile));
    return tiles.flatMap((at): Actor[] => [
      { id: `Warning${index}`, frame: controlPicture('warning'), at, isFlat: true },
      { id: `Filling${index}`, frame: controlPicture('warning_core'), at, isFlat: true, scale: nearness },
    ]);
  });
}

function orbActors(scene: Scene, { orb, roamer, endsAt }: Throw): Actor[] {
  const { state, trip } = scene;
  const from = positionAt(trip.hero.walker, state.now);
  const to = trip.roamers[roamer].walker.to;
  const leftMs = endsAt - state.now;
  const actor = { id: 'Orb', partOf: 'Orb', frame: controlPicture(orb) };
  if (leftMs < CAPTURE.wobbleMs) return [{ ...actor, at: { x: to.x + 0.1 * Math.sin(leftMs / WOBBLE_MS), y: to.y } }];

  const ahead = (leftMs - CAPTURE.wobbleMs) / CAPTURE.flightMs;
  const at = { x: to.x + (from.x - to.x) * ahead, y: to.y + (from.y - to.y) * ahead };
  return [{ ...actor, at, lift: 4 * ORB_ARC * ahead * (1 - ahead) }, captiveOf(scene, roamer, Math.min(3 * ahead, 1))];
}

/** A ring under the target, and under what the context button would use, with the work done on it so far. */
function rings({ state, trip }: Scene, prompt: Prompt | undefined): Actor[] {
  const { errand } = trip.hero;
  const beast = targetOf(trip) ?? (prompt?.kind === 'beast' ? trip.roamers[prompt.index] : undefined);
  const find = errand.kind === 'use' ? findAt(trip.land, errand.to) : prompt;
  const actors: Actor[] = [];
  if (beast) {
    actors.push({
      id: 'Aim',
      frame: controlPicture('ring_red'),
      at: positionAt(beast.walker, state.now),
      isFlat: true,
    });
  }
  if (find && find.kind !== 'beast') {
    const bar = errand.kind === 'use' ? errand.swings / swingsFor(state, find) : undefined;
    const bubble = find.kind === 'node' ? pictures.item(find.item) : undefined;
    actors.push({ id: 'InView', frame: controlPicture('ring_gold'), at: find.at, isFlat: true, bar, bubble });
  }
  return actors;
}

/** What a rare beast leaves about, with a bubble for what draws it. */
function traces({ state, trip }: Scene): Actor[] {
  const { haunt } = surveyOf(trip.land);
  if (!hasCome(state, haunt.rare)) return [];
  const { bait } = HAUNTS[haunt.rare];
  const wish = bait ? pictures.item(bait.item) : markPicture('sleep');
  const at = { x: haunt.at.x, y: haunt.at.y + TRACE_TILES };
  const name = words(`haunt.${haunt.rare}.name`);
  const bubble = isSpent(state, haunt) ? undefined : wish;
  return [
    { id: 'Traces', frame: controlPicture(`trace_${haunt.rare}`), at, isFlat: true, name, bubble, lightTiles: 1.5 },
  ];
}

/** Beside an overlord's head: the meal that he is eating, or her season. */
function tells({ state, trip }: Scene): Actor[] {
  const overlord = trip.roamers.find((roamer) => roamer.mood === 'chase' && ruleOf(roamer));
  if (!overlord) return [];
  const season = ruleOf(overlord) === 'seasons' ? elementBadge(elementOf(overlord)) : null;
  const frame = isFeasting(trip) ? controlPicture('meal') : season;
  const { x, y } = positionAt(overlord.walker, state.now);
  // On the player's side, which is the side away from the screen's buttons.
  const at = { x: x + (trip.hero.walker.to.x < x ? -TELL.tiles : TELL.tiles), y };
  return frame ? [{ id: 'Tell', partOf: 'Tell', frame, at, lift: TELL.lift, scale: TELL.size / frame.rect.width }] : [];
}

function bundles({ state, trip }: Scene): Actor[] {
  const at = state.wilds.bundles[trip.land]?.at;
  return at
    ? [{ id: 'Bundle', frame: controlPicture('bundle'), at, name: words('wilds.bundle'), lightTiles: 1.5 }]
    : [];
}

export function marksOf(scene: Scene, prompt: Prompt | undefined): Actor[] {
  const { thrown } = scene.trip;
  return [
    ...rings(scene, prompt),
    ...traces(scene),
    ...tells(scene),
    ...bundles(scene),
    ...warnings(scene),
    ...(thrown ? orbActors(scene, thrown) : []),
  ];
}
