// Source: client/documents/roll-table.d.mts and common/documents/table-result.d.mts. Its results
// are plain data here, and `roll` gives those whose range holds the total.
import { Document, register } from "./document.mjs";

export class RollTable extends Document {
  static documentName = "RollTable";
  static collectionName = "tables";
  static defaults = { name: "", formula: "1d1", results: [] };

  async roll() {
    const roll = await new Roll(this.formula).evaluate();
    const holdsTotal = ({ range: [low, high] }) => low <= roll.total && roll.total <= high;
    return { roll, results: this.results.filter(holdsTotal) };
  }
}

register(RollTable);
