// What was clicked, and where it comes from.
import { addPanel } from "../panels.js";

addPanel("origins", "Edit", () => {});
