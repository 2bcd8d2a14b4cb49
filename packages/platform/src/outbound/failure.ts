/** A request that was refused or did not complete. Its message may be shown to whoever named the URL. */
export class OutboundFailure extends Error {
  override readonly name = 'OutboundFailure';
}
