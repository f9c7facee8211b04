// Those who stand on a land's map in one frame.
import type { SpriteFrame } from 'cc';
import { LEADER } from '../../data/heroes';
import { SPECIES } from '../../data/wilds/species';
import { WANDERER } from '../../data/wilds/tuning';
import type { GameState } from '../../rules';
import {
  beastStats,
  companionOf,
  elementOf,
  hasOrb,
  isOverlord,
  isRare,
  isLandBoss,
  orbInHand,
  surveyOf,
  type Beast,
  type Body,
  type Roamer,
  type Trip,
  type Who,
} from '../../rules/systems/wilds';
import { isWalking, passageAt, positionAt } from '../../rules/world';
import { beastFigure } from '../beasts/beastPictures';
import { hexColour } from '../shell/colours';
import { pictures } from '../shell/pictures';
import type { Actor } from '../world/actors';
import { markPicture } from '../world/sheets';
import type { Gestures } from './Gestures';
import { controlPicture } from './wildsPictures';

const SCALES = { hero: 0.68, rider: 0.58, beast: 0.78, mount: 0.95, boss: 0.95 };
const LIFTS = { jump: 70, saddle: 50, glide: 46, swim: -10 };
const TINTS = { hurt: '#ff8f80', slowed: '#a8d4ff', guarded: '#ffe08a', dazed: '#c4bcc8' };

export interface Scene {
  state: GameState;
  trip: Trip;
  gestures: Gestures;
}

function poseOf({ state: { now }, gestures }: Scene, who: Who, body: Body): Omit<Actor, 'id' | 'frame'> {
  const { walker, slowEndsAt, guardEndsAt } = body;
  const status = (now < guardEndsAt && TINTS.guarded) || (now < slowEndsAt && TINTS.slowed);
  const tint = gestures.isFlinching(who, now) ? TINTS.hurt : status;
  return {
    at: gestures.leaning(who, positionAt(walker, now), now),
    facing: walker.facing,
    isWalking: isWalking(walker, now),
    tint: tint ? hexColour(tint) : undefined,
  };
}

function woundBar(beast: Beast): number | undefined {
  const share = beast.hp / beastStats(beast).hp;
  return share < 1 ? share : undefined;
}

function moodBubble(roamer: Roamer, { state }: Scene): SpriteFrame | undefined {
  const { mood, readyAt, casts, hp, kind, level } = roamer;
  if (mood === 'dazed') return hasOrb(state) ? controlPicture(orbInHand(state)) : markPicture('sleep');
  const isAlarmed = mood === 'chase' && casts === 0 && state.now < readyAt && hp === beastStats({ kind, level }).hp;
  return isAlarmed || mood === 'flee' ? markPicture('alert') : undefined;
}

function roamerActor(scene: Scene, roamer: Roamer, index: number): Actor {
  const { kind, mood } = roamer;
  const glows =
    elementOf(roamer) === 'fire' || isRare(kind) || isOverlord(kind) || (!isLandBoss(kind) && SPECIES[kind].nightOnly);
  const pose = poseOf(scene, index, roamer);
  return {
    ...pose,
    id: `${kind}_${index}`,
    frame: beastFigure(kind),
    scale: isLandBoss(kind) ? SCALES.boss : SCALES.beast,
    tint: mood === 'dazed' ? hexColour(TINTS.dazed) : pose.tint,
    // A boss's head is next to the target's plate, which has its bar.
    ...(isLandBoss(kind) ? {} : { bar: woundBar(roamer), bubble: moodBubble(roamer, scene) }),
    matters: mood === 'chase' || isRare(kind),
    lightTiles: glows ? 1.5 : undefined,
  };
}

function teamActors(scene: Scene): Actor[] {
  const { trip, state } = scene;
  const { hero } = trip;
  const pet = companionOf(trip);
  const pose = poseOf(scene, 'hero', hero);
  const airborne = Math.max(hero.landsAt - state.now, 0) / WANDERER.jumpMs;
  const lift = 4 * LIFTS.jump * airborne * (1 - airborne);
  const player = { ...pose, id: 'Wanderer', isPlayer: true, frame: pictures.hero(LEADER), scale: SCALES.hero, lift };
  if (!pet) return [player];

  const companion = { id: 'Companion', frame: beastFigure(pet.kind), matters: true };
  if (!hero.riding) {
    return [player, { ...poseOf(scene, 'pet', pet), ...companion, scale: SCALES.beast, bar: woundBar(pet) }];
  }
  const passage = passageAt(surveyOf(trip.land).map, hero.walker.to);
  const height = lift + (passage === 'glide' || passage === 'swim' ? LIFTS[passage] : 0);
  // A hair further north, so that the mount hides his legs.
  const seat = { x: pose.at.x, y: pose.at.y - 0.01 };
  return [
    { ...player, at: seat, scale: SCALES.rider, lift: height + LIFTS.saddle },
    { ...pose, ...companion, partOf: player.id, scale: SCALES.mount, lift: height },
  ];
}

export function castOf(scene: Scene): Actor[] {
  const { roamers, thrown } = scene.trip;
  const actors = teamActors(scene);
  roamers.forEach((roamer, index) => {
    if (roamer.mood !== 'gone' && index !== thrown?.roamer) actors.push(roamerActor(scene, roamer, index));
  });
  return actors;
}

/** One that an orb is flying at, which shrinks into it. */
export function captiveOf(scene: Scene, index: number, size: number): Actor {
  return { ...roamerActor(scene, scene.trip.roamers[index], index), scale: SCALES.beast * size, bar: undefined };
}
