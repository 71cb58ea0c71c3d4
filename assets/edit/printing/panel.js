// Printing and exporting.
import { addPanel } from "../panels.js";

addPanel("printing", "Print", () => {});
