import { translate, type Language } from '../../../data/text';
import { stageAt } from '../../core';

export function stageName(language: Language, id: number): string {
  const { boss, chapter, place } = stageAt(id);
  return translate(language, boss ? 'stage.boss' : 'stage.ordinary', { chapter, place });
}
