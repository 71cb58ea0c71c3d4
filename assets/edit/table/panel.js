// The rows, as a table.
import { addPanel } from "../panels.js";

addPanel("table", "Table", () => {});
