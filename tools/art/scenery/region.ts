/** The tints that set one region's backdrop apart. */
export interface RegionPalette {
  readonly zenith: string;
  readonly glow: string;
  readonly sun: string;
  readonly farPeaks: string;
  readonly middlePeaks: string;
  readonly nearPeaks: string;
  /** The strip of ground along the horizon. */
  readonly verge: string;
  readonly soil: string;
  readonly grass: string;
}

export interface Region {
  readonly id: string;
  /** Decides where the peaks, trees and tufts stand. */
  readonly seed: number;
  readonly palette: RegionPalette;
  /** By the name that a chapter gives as its `landmark`. Each stands on (0, 0), reaches 140 to either side and is at most 220 tall. */
  readonly landmarks: Readonly<Record<string, () => string>>;
}
