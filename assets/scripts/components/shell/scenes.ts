import { director } from 'cc';
import { toast } from '../toasts/toast';

type SceneName = 'Main' | 'Story' | 'StoryBattle' | 'Wilds' | 'Base';

let travelling = false;

/** The scene that is showing runs on until the next has loaded, and may ask again meanwhile. */
export function travelTo(scene: SceneName): void {
  if (travelling) return;
  travelling = true;
  director.loadScene(scene, (failure) => {
    travelling = false;
    if (failure) toast('warning', 'game.travel_failed');
  });
}
