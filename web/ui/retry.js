import { DownloadFailure } from "./download.js";
import { showNotice } from "./notice.js";
import { t } from "./text.js";

/** @type {Promise<void> | null} */
let retry = null;

/**
 * What `attempt` gives in the end. When a download fails, this says so and waits for a retry.
 * @template Result
 * @param {() => Promise<Result>} attempt
 * @returns {Promise<Result>}
 */
export async function retrying(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof DownloadFailure)) throw error;
      retry ??= offerRetry(error);
      await retry;
    }
  }
}

/**
 * All that failed waits for the same moment: one click, or the network's return.
 * @param {DownloadFailure} failure
 */
async function offerRetry({ part }) {
  await new Promise((resolve) => {
    const action = () => resolve(null);
    showNotice("download", { text: t(`download.${part}`), label: t("retry"), action });
    addEventListener("online", action, { once: true });
  });
  showNotice("download", null);
  retry = null;
}
