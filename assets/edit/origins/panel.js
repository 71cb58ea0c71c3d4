// What was clicked, and where it comes from.
import { $, announce, make } from "../../dom.js";
import { state } from "../../state.js";
import { call } from "../api.js";
import { pointOn } from "../marks.js";
import { addPanel, isOpen, openPanel } from "../panels.js";
import { addressOf, cornersOf, drawOutline } from "./outlines.js";

let selection = null;
const faceOf = ({ key, side }) => [...$("large").children].find((face) => face.item.key === key && face.side === side);

async function follow() {
  const asked = selection, reply = asked && await call("origins/pick", asked);
  if (asked !== selection) return;
  const face = asked && faceOf(asked);
  if (asked) asked.tags = reply.tags;
  drawOutline("selected", face, reply?.outline);
  announce("selected", face ? { name: asked.name, key: asked.key, side: asked.side, face, tags: reply.tags } : null);
}

addPanel("origins", "Edit", follow).append(make("div", { id: "element" }));

// On the document, after every other panel has had its say.
addEventListener("pick", (picked) => {
  const { face, event } = picked.detail, point = pointOn(face, event);
  if (picked.defaultPrevented || !isOpen("origins")) return;
  picked.preventDefault();
  selection = { ...addressOf(face.item.key, face.side), ...point };
  if (state.view) openPanel("origins");
});
addEventListener("select-tag", ({ detail }) =>
  drawOutline("selected", faceOf(selection), [cornersOf(selection.tags[detail].box)]));
