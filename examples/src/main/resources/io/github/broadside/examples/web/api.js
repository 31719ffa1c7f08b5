/** The server's reason for not doing something. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Asks the server, through the link that this page was opened by.
 * @template T
 * @param {string} op
 * @param {object} request
 * @returns {Promise<T>} rejected only with a {@link Refusal}
 */
export async function ask(op, request = {}) {
  const [ok, reply] = await fetch(op, { method: "POST", body: JSON.stringify(request) })
    .then(async (response) => [response.ok, await response.json()])
    .catch(() => [
      false,
      { error: "unreachable", message: "The server cannot be reached. Nothing is lost; try again." },
    ]);
  if (!ok) throw new Refusal(reply.error, reply.message);
  return reply;
}

/**
 * @param {unknown} caught
 * @returns {Refusal} it, unless it is a fault of the page's own, which is thrown on
 */
export function refusal(caught) {
  if (caught instanceof Refusal) return caught;
  throw caught;
}
