import type { Game } from '../../core';

export const STORY_MODES = [
  'main_menu',
  'explore',
  'dialogue',
  'battle',
  'battle_result',
  'game_menu',
  'shop',
  'cutscene',
] as const;
export type StoryMode = (typeof STORY_MODES)[number];

/** Where each mode may lead. */
const TRANSITIONS: Record<StoryMode, readonly StoryMode[]> = {
  main_menu: ['explore', 'cutscene'],
  explore: ['dialogue', 'battle', 'game_menu', 'cutscene'],
  dialogue: ['explore', 'battle', 'shop', 'cutscene'],
  battle: ['battle_result'],
  battle_result: ['explore', 'dialogue'],
  game_menu: ['explore', 'main_menu'],
  shop: ['explore'],
  cutscene: ['explore', 'dialogue', 'main_menu'],
};

export function mayEnter(from: StoryMode, to: StoryMode): boolean {
  return TRANSITIONS[from].includes(to);
}

export function isTalking(mode: StoryMode): boolean {
  return mode === 'dialogue' || mode === 'cutscene';
}

export function isFighting(mode: StoryMode): boolean {
  return mode === 'battle' || mode === 'battle_result';
}

/** The only place where the mode changes. Commands check the mode first, so a throw here is a fault in the content. */
export function enterMode(game: Game, mode: StoryMode): void {
  const { story } = game.state;
  if (story.mode === mode) return;
  if (!mayEnter(story.mode, mode)) throw new Error(`The story cannot go from ${story.mode} to ${mode}`);
  story.mode = mode;
  game.emit?.({ type: 'StoryChanged' });
}
