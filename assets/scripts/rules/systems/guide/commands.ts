import type { Handlers } from '../../core';
import { claimLesson, setTeaching } from './lessons';

export type GuideCommand = { type: 'ClaimLesson' } | { type: 'SetTeaching'; on: boolean };
export type GuideReason = 'lesson_unfinished';
export interface GuideEvent {
  type: 'GuideChanged';
}

export const GUIDE_HANDLERS: Handlers<GuideCommand> = {
  ClaimLesson: claimLesson,
  SetTeaching: (game, { on }) => setTeaching(game, on),
};
