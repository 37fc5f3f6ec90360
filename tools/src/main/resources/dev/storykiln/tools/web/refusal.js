/** The story's host answered, and said no. */
export class Refusal extends Error {
  constructor(reason) {
    super(reason[0].toUpperCase() + reason.slice(1));
  }
}
