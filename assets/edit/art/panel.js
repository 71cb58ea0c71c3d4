// Slots and their pictures.
import { addPanel } from "../panels.js";

addPanel("art", "Art", () => {});
