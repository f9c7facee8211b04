export { directionOf, hasHeard } from './cues';
export { nextStop, spotsInReach, stepTowards } from './guide';
export type { Stop } from './guide';
export { isFighting, isTalking } from './modes';
export { groundIn, isShrine, landingAt, otherEnd, presentSpots, spotAt, spotBeside, tileOf } from './places';
export {
  currentAct,
  endingOf,
  hasLearnt,
  isDone,
  isTaken,
  journalOf,
  mainQuest,
  progressOf,
  statusOf,
  trackedQuest,
} from './quests';
export { paymentOf, paymentsLeft, shutChests } from './rewards';
export type { Payment } from './rewards';
export { piecesOnOffer, purchaseRefusal, saleGold, shopkeeperOf, stockOf, wareCost, waresToSell } from './shop';
export { newStoryState } from './state';
export type { StoryState } from './state';
export { storySystem } from './system';
export { choiceCost, choicesOf, historyOf } from './talks';
export { topicOf } from './topics';
