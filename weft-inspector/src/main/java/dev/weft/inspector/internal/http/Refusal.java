package dev.weft.inspector.internal.http;

import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.RpcError;

/** A request that is turned away with an HTTP status, before any method sees it. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  final int status;
  final RpcError error;

  Refusal(int status, WeftException why) {
    super(why.getMessage(), null, false, false);
    this.status = status;
    this.error = RpcError.of(why);
  }
}
