// Every request to make-print.
import { choices, state } from "./state.js";

// The server answered, but not with what was asked for.
export class Refusal extends Error {}

export function address(path, values) {
  return `${path}?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
}

export async function ask(path, more) {
  const { paper, ink } = choices;
  const response = await fetch(address(path, { name: state.view?.name, paper, ink, ...more }));
  if (response.ok) return response;
  const hasReason = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Refusal(hasReason ? await response.text() : `make-print answered “${response.statusText}”`);
}

// Answers when the game's files have been saved since that version, or after a while.
export const versionAfter = async (after) => (await ask("wait", { after })).text();
