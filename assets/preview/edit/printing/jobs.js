// Follows a count, a build or an export, which make-print does apart from the proofs.
import { call } from "../api.js";

const MOST_TRIES = 10, RETRY_MS = 400;

// A choice opens the game anew, and the page is refused until it has caught up with that.
async function patiently(action, values) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await call(action, values);
    } catch (error) {
      if (tries === MOST_TRIES || !("hint" in error)) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export class Job {
  // `start` gives the job's name.
  constructor(start) {
    this.named = start;
    this.progress = { doing: "", share: 0 };
  }

  static start(values) {
    return new Job(call("printing/start", values).then((reply) => reply.job));
  }

  // Gives its outcome, which has a `refusal` if it could not be done.
  async outcome(onProgress = () => {}) {
    try {
      for (const job = await this.named; ; onProgress()) {
        const news = await patiently("printing/news", { job });
        if (news.outcome) return { ...news.outcome, job, isOutdated: news.isOutdated };
        this.progress = news;
      }
    } catch (error) {
      if (!("hint" in error)) throw error;
      return { refusal: error };
    }
  }

  // If this fails, `outcome` says why.
  cancel() {
    return this.named.then((job) => patiently("printing/cancel", { job })).catch(() => {});
  }
}
