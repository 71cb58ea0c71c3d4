// Faces, themes, colours and fonts.
import { addPanel } from "../panels.js";

addPanel("look", "Look", () => {});
