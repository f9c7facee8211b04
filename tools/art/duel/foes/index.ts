import { FOES, type FoeId } from '../../../../assets/scripts/data/duel/foes';
import type { EnemyId } from '../../../../assets/scripts/data/enemies';
import type { Picture } from '../../brush';
import type { Figure } from '../../figures/figure';
import { fighterPictures } from '../../figures/pictures';
import { BOSS_FRAME, ENEMY_FRAME } from '../../figures/portrait';
import { coldDragon } from './cold-dragon';
import { falseBajie, falseSha, paintedRock, stageHand, understudy } from './players';

/** The foes that the road does not have. */
const FIGURES: Record<Exclude<FoeId, EnemyId>, Figure> = {
  cold_dragon: coldDragon,
  stage_hand: stageHand,
  understudy,
  painted_rock: paintedRock,
  false_sha: falseSha,
  false_bajie: falseBajie,
};

export const OWN_FOES: Picture[] = Object.entries(FIGURES).flatMap(([id, figure]) =>
  fighterPictures(id, figure, 'left', FOES[id as FoeId].rank ? BOSS_FRAME : ENEMY_FRAME),
);
