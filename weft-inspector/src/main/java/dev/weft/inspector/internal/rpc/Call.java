package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request of a client, from being read to being answered. */
final class Call {
  /** Null for a notification. */
  final @Nullable JsonNode id;

  private final @Nullable Supplier<Work> start;
  private final boolean writes;
  private @Nullable Work work;
  private @Nullable JsonNode result;
  private @Nullable RpcError error;

  Call(@Nullable JsonNode id, Method method, Args args) {
    this.id = id;
    this.start = () -> method.start().apply(args);
    this.writes = method.writes();
  }

  /** A call that has failed before it began. */
  Call(@Nullable JsonNode id, RpcError error) {
    this.id = id;
    this.start = null;
    this.writes = false;
    this.error = error;
  }

  boolean writes() {
    return writes;
  }

  boolean finished() {
    return result != null || error != null;
  }

  /** On the app's thread. Nothing that a request causes may end the host's frame loop. */
  void advance(long deadline) {
    try {
      if (work == null) {
        work = Objects.requireNonNull(start).get();
      }
      result = work.advance(deadline);
    } catch (Throwable failure) {
      error = RpcError.of(failure);
    }
  }

  void failUnlessFinished(RpcError why) {
    if (!finished()) {
      error = why;
    }
  }

  ObjectNode response() {
    JsonNode to = id == null ? NullNode.getInstance() : id;
    if (error != null) {
      return error.response(to);
    }
    ObjectNode response = Json.object().put("jsonrpc", "2.0").set("id", to);
    return response.set("result", result);
  }
}
