// Every request that the editor makes. Reads and changes go one at a time, in order.
import { announce } from "../dom.js";
import { state } from "../state.js";

const KEY = new URLSearchParams(location.search).get("key") ?? "";
// The server would hang up on more, before it could say why.
const LARGEST_UPLOAD = 100 * 2 ** 20;

// make-print said no. It has a `hint`, and `canCopy` if a copy of the game could be changed.
export class Refused extends Error {
  constructor({ message, ...more }) {
    super(message);
    Object.assign(this, more);
  }
}

async function post(action, asked, upload) {
  if (upload?.size > LARGEST_UPLOAD) {
    throw new Refused({ message: "this is larger than the limit of 100 MB", hint: "use a smaller one" });
  }
  const text = JSON.stringify({ ...asked, run: state.view?.run });
  const headers = { "X-Key": KEY, ...(upload && { "X-Asked": encodeURIComponent(text) }) };
  const response = await fetch(`/do/${action}`, { method: "POST", headers, body: upload ?? text }).catch(() => {
    throw new Refused({ message: "make-print did not answer", hint: "see whether it is still running" });
  });
  if (response.headers.get("Content-Type") !== "application/json") return { reply: await response.blob() };
  const answer = await response.json();
  if (answer.refusal) throw new Refused(answer.refusal);
  if (answer.history) announce("history", answer.history);
  return answer;
}

// For what shows no file's contents and changes none. Gives the reply, or a Blob; throws `Refused`.
export const call = async (action, values = {}, upload = null) => (await post(action, { values }, upload)).reply;

let queue = Promise.resolve();
// Changes that have not yet been sent, and those that have not yet been answered.
const waiting = new Set(), unanswered = new Set();

export const isSaving = () => unanswered.size > 0;

function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

// One panel's line to make-print. It remembers which version of each file the panel shows, so a
// change is made to that version, and is a conflict if the disk has another.
export class Channel {
  seen = {};
  // Changes that are under way, or have failed and not been given up.
  unsaved = new Set();
  #changes = 0;

  // Gives null, and the panel must keep what it shows, if that has changes which the reply lacks.
  read(action, values = {}) {
    const changes = this.#changes;
    return inTurn(async () => {
      if (this.unsaved.size) return null;
      const { reply, seen } = await post(action, { values });
      if (changes !== this.#changes) return null;
      this.seen = seen ?? {};
      return reply;
    });
  }

  // Gives the reply, or null if it failed, which the page then shows with what was `typed`.
  // `values` may be a function, called when its turn comes, and `done` gets the reply before the next turn.
  // A change stands for earlier ones of its `group`, and is undone with them. `label` is like "Delete a card".
  change(action, values, { label, group = "", upload = null, typed = "", done = null } = {}) {
    const change = { channel: this, action, values, label, group, upload, typed, done };
    for (const earlier of this.unsaved) {
      if (group && earlier.group === group && (earlier.failure || waiting.has(earlier))) this.giveUp(earlier);
    }
    return this.send(change);
  }

  send(change) {
    this.#changes += 1;
    change.failure = null;
    for (const set of [this.unsaved, waiting, unanswered]) set.add(change);
    announce("saving", change);
    return inTurn(() => (waiting.delete(change) ? this.#save(change) : null));
  }

  giveUp(change) {
    for (const set of [this.unsaved, waiting, unanswered]) set.delete(change);
    announce("saving", change);
  }

  async #save(change) {
    const { action, values, label, group, upload, done, asUtf8 } = change;
    let reply = null;
    try {
      const asked = { values: typeof values === "function" ? values() : values, seen: this.seen, label, group, asUtf8 };
      const answer = await post(action, asked, upload);
      Object.assign(this.seen, answer.seen);
      if (answer.conflict) change.failure = { conflict: answer.conflict };
      else {
        reply = answer.reply;
        this.unsaved.delete(change);
        done?.(reply);
      }
    } catch (error) {
      change.failure = error;
    }
    unanswered.delete(change);
    announce("saving", change);
    // One that was under way as this was typed may have failed since. Trying it again would undo this.
    for (const earlier of this.unsaved) {
      if (group && earlier !== change && earlier.group === group && earlier.failure) this.giveUp(earlier);
    }
    if (reply) announce("saved", change);
    return reply;
  }
}
