// Joins the editor's panels to the preview's page, in the order of their tabs.
import "./saving.js";
import "./following.js";
import "./origins/panel.js";
import "./table/panel.js";
import "./art/panel.js";
import "./look/panel.js";
import "./printing/panel.js";
import "./elements/panel.js";
import "./start/copying.js";
import "./notices.js";
import { openPanel } from "./panels.js";

openPanel();
