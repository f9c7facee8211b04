// What a screen says of itself beyond its nodes. The Inn, the tab bar and the main scene are built from it.
import type { FeatureId } from '../../../assets/scripts/data/features';
import type { Venue } from '../../../assets/scripts/data/guide/lessons';
import type { TabId } from '../../../assets/scripts/data/guide/tabs';
import type { TopicId } from '../../../assets/scripts/data/help/topics';
import type { TextKey } from '../../../assets/scripts/data/text';
import type { ComponentLayout, FileLayout } from '../language';

/** The feature opens the door, words it and lights its dot, and the guide leads there. */
interface FeatureDoor {
  feature: FeatureId;
  /** A frame of the interface atlas. */
  icon: string;
}

/** For a screen that is no feature of its own. */
interface PlainDoor {
  name: TextKey;
  guide: TextKey;
  icon: string;
  /** Left out, the door is open from the start. */
  opensWith?: FeatureId;
}

export type Door = FeatureDoor | PlainDoor;

export interface Tab {
  id: TabId;
  /** A frame of the interface atlas. */
  icon: string;
  caption: TextKey;
  /** What the "?" over the panel explains. */
  topic: TopicId;
  /** The guide leads to this tab for each of these, and their work lights its dot. */
  venues: readonly Venue[];
  opensWith?: FeatureId;
}

export interface Screen extends FileLayout {
  /** A popup's door at the Inn. */
  readonly door?: Door;
  /** A panel's tab. */
  readonly tab?: Tab;
  /** Components that listen for as long as the main scene is on screen, such as the screen's announcer. */
  readonly listeners?: readonly ComponentLayout[];
  readonly isHandedOver?: boolean;
}

/** Its file is the editor's, and is no longer written. What it declares still counts. */
export function handedOver(screen: Screen): Screen {
  return { ...screen, isHandedOver: true };
}

export function featureDoors(screens: readonly Screen[]): FeatureDoor[] {
  return screens.flatMap(({ door }) => (door && 'feature' in door ? [door] : []));
}
