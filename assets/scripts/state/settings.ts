// The player's preferences. They belong to the device, so they are stored apart from the save.
import { sys } from 'cc';
import * as v from 'valibot';
import { LANGUAGES, type Language } from '../data/text';
import { TRAIN_AMOUNTS, type TrainAmount } from '../rules/systems/training';
import { readStored, writeStored } from './storage';

export interface Settings {
  language: Language;
  musicPercent: number;
  effectsPercent: number;
  scientific: boolean;
  reducedMotion: boolean;
  batterySaver: boolean;
  /** The player has read how to keep Safari from deleting the save. */
  toldToInstall: boolean;
  trainAmount: TrainAmount;
  /** On the game's clock: when the player last exported, or was reminded to. */
  exportedAt: number;
}

const KEY = 'settings';

/** A value that is missing or unusable falls back to its default, and the others are kept. */
export function loadSettings(): Settings {
  const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
  const fields = v.object({
    language: v.fallback(v.picklist(LANGUAGES), sys.language === sys.Language.CHINESE ? 'zh' : 'en'),
    musicPercent: v.fallback(percent, 40),
    effectsPercent: v.fallback(percent, 60),
    scientific: v.fallback(v.boolean(), false),
    reducedMotion: v.fallback(v.boolean(), false),
    batterySaver: v.fallback(v.boolean(), false),
    toldToInstall: v.fallback(v.boolean(), false),
    trainAmount: v.fallback(v.picklist(TRAIN_AMOUNTS), 1),
    exportedAt: v.fallback(v.number(), 0),
  });
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), fields), readStored(KEY));
  return stored.success ? stored.output : v.parse(fields, {});
}

export function storeSettings(settings: Settings): void {
  writeStored(KEY, JSON.stringify(settings));
}
