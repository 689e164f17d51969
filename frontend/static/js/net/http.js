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

/**
 * Rejects with an HttpRefusal only. Its code is "unreachable" when the server did not judge.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const csrf = /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
  let response, answer;
  try {
    response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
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
