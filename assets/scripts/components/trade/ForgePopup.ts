import { _decorator } from 'cc';
import { RECIPE_IDS, RECIPES } from '../../data/trade/recipes';
import { freshRecipe } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { RecipeRow } from './RecipeRow';
import { TradePopup } from './TradePopup';

const { ccclass } = _decorator;

/** The recipes, a region to a page. It opens where there is something new to make. */
@ccclass('ForgePopup')
export class ForgePopup extends TradePopup {
  protected listen(): void {
    const fresh = freshRecipe(GlobalThis.state);
    if (fresh) this.pager.region = RECIPES[fresh].region;
    else this.pager.turnToLatest();
    this.pager.onTurn(() => this.showFromTop());
  }

  protected redraw(): void {
    const recipes = RECIPE_IDS.filter((id) => RECIPES[id].region === this.pager.region);
    this.pager.show();
    this.rows(RecipeRow, recipes.length).forEach((row, index) => row.show(recipes[index]));
    this.showFoot(this.furtherOn('forge.more'));
  }
}
