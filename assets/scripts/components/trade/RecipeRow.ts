import { _decorator } from 'cc';
import { RECIPES, type RecipeId } from '../../data/trade/recipes';
import type { Refusal } from '../../rules';
import { craftRefusal } from '../../rules/systems/trade';
import { GlobalThis } from '../../state/GlobalThis';
import { price, words } from '../text/words';
import { MaterialChip } from './MaterialChip';
import { WareCard } from './WareCard';

const { ccclass, property } = _decorator;

function captionFor(count: number, refusal: Refusal | undefined): string {
  if (!refusal) return words('forge.craft', { count });
  if (refusal.reason === 'recipe_untaught') return words('forge.untaught');
  return refusal.reason === 'not_enough_gold'
    ? words('trade.need', { gold: price(refusal.missing) })
    : words('forge.short');
}

@ccclass('RecipeRow')
export class RecipeRow extends WareCard {
  @property({ type: [MaterialChip], tooltip: 'One for each material, filled in order. Spare ones are hidden' })
  private chips: MaterialChip[] = [];

  show(recipe: RecipeId): void {
    const { materials, gold, makes } = RECIPES[recipe];
    const refusal = craftRefusal(GlobalThis.state, recipe);
    this.showWare(recipe);
    this.chips.forEach((chip, index) => (chip.node.active = index < materials.length));
    materials.forEach((stack, index) => this.chips[index].show(stack));
    this.button.showPriced(captionFor(makes, refusal), price(gold), refusal ? 'disabled' : 'jade');
    this.button.onPress(() => GlobalThis.dispatch({ type: 'Craft', recipe }));
  }
}
