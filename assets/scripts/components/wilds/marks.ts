// What a land's map shows beside its creatures: warnings, the thing in view, and an orb.
import { BEAST, CAPTURE } from '../../data/wilds/tuning';
import { findAt, markedTiles, swingsFor, targetOf, type Prompt, type Throw } from '../../rules/systems/wilds';
import { positionAt } from '../../rules/world';
import { pictures } from '../shell/pictures';
import type { Actor } from '../world/actors';
import { captiveOf, type Scene } from './cast';
import { controlPicture } from './wildsPictures';

const ORB_ARC = 150;
const WOBBLE_MS = 65;

/** Each marked tile fills up as its strike comes near. */
function warnings({ state, trip }: Scene): Actor[] {
  return trip.hazards.flatMap((hazard, index) => {
    const nearness = 1 - (hazard.landsAt - state.now) / BEAST.warningMs;
    if (hazard.caster === null || nearness < 0) return [];
    return markedTiles(hazard).flatMap((at): Actor[] => [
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
  const actor = { id: 'Orb', frame: controlPicture(orb) };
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

export function marksOf(scene: Scene, prompt: Prompt | undefined): Actor[] {
  const { thrown } = scene.trip;
  return [...rings(scene, prompt), ...warnings(scene), ...(thrown ? orbActors(scene, thrown) : [])];
}
