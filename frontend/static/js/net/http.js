export class HttpRefusal extends Error {
  /**
   * @param {string} code
   * @param {string} message a sentence for the player
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** What the server needs to tell this device's class. */
export function deviceFacts() {
  return { screen: `${screen.width}x${screen.height}`, touch: navigator.maxTouchPoints > 0 };
}

export function csrfHeader() {
  return { "X-CSRFToken": /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "" };
}

/**
 * Repeat a step for as long as the server cannot be reached.
 * @template T
 * @param {() => Promise<T>} step
 * @param {(refusal: HttpRefusal) => void} [onDelay]
 * @returns {Promise<T>}
 */
export async function patiently(step, onDelay) {
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof HttpRefusal) || error.code !== "unreachable") throw error;
      onDelay?.(error);
      await new Promise((again) => setTimeout(again, 1000 + 1000 * Math.random()));
    }
  }
}

/**
 * Rejects with an HttpRefusal only. Its code is "unreachable" when the server did not judge.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  let response, answer;
  try {
    response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json", ...csrfHeader() },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new HttpRefusal("unreachable", "The server cannot be reached. Try again in a moment.");
  }
  if (response.status >= 500) throw new HttpRefusal("unreachable", answer.message);
  if (!response.ok) throw new HttpRefusal(answer.error, answer.message);
  return answer;
}
