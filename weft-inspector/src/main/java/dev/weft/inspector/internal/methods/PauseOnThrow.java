package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.CallQueue;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.RpcError;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/**
 * Turns a throw into a pause, while some client is there to see it. A client shows that by keeping
 * a watch open, which unlike polling goes on in a hidden tab and through a stop at a breakpoint.
 */
final class PauseOnThrow {
  private static final String METHOD = "app.get_failure";
  private static final int LONGEST_TRACE = 20_000;

  /** How long an app that keeps throwing outlasts its last client, so that a page can reload. */
  private static final long GRACE_NANOS = 10_000_000_000L;

  private final InspectedApp inspected;
  private final CallQueue callQueue;
  private final boolean readOnly;
  private JsonNode failure = NullNode.getInstance();
  private long graceEnds;

  PauseOnThrow(InspectedApp inspected, CallQueue callQueue, boolean readOnly) {
    this.inspected = inspected;
    this.callQueue = callQueue;
    this.readOnly = readOnly;
  }

  List<Method> methods() {
    return List.of(
        Method.read(
            METHOD,
            "Returns the throw that paused the app. While this is watched, a throw pauses it.",
            args -> failure));
  }

  /** A read-only client could never resume the app. */
  boolean isOn() {
    return !readOnly && callQueue.isWatched(METHOD);
  }

  JsonNode failure() {
    return failure;
  }

  /** Forgets the failure, once the app is moved on or back. */
  void clear() {
    failure = NullNode.getInstance();
  }

  /** Pauses the app and returns true, or returns false if the throw is the host's to deal with. */
  boolean catches(Throwable thrown) {
    long now = System.nanoTime();
    if (!isOn()) {
      return !failure.isNull() && now - graceEnds < 0;
    }
    graceEnds = now + GRACE_NANOS;
    // A paused app still draws, and may throw at every frame. The first throw explains the rest.
    if (failure.isNull()) {
      inspected.control.hold(true);
      failure = describe(thrown);
      System.getLogger("dev.weft.inspector")
          .log(System.Logger.Level.ERROR, "The inspector paused the app after a throw.", thrown);
    }
    return true;
  }

  private JsonNode describe(Throwable thrown) {
    StringWriter written = new StringWriter();
    thrown.printStackTrace(new PrintWriter(written));
    String trace = written.toString();
    WeftException coded = thrown instanceof WeftException error ? error : null;
    return Json.object()
        .put("code", coded == null ? null : coded.code())
        .put("message", coded == null ? thrown.toString() : RpcError.of(coded).getMessage())
        .put("trace", trace.substring(0, Math.min(trace.length(), LONGEST_TRACE)))
        .put("frame", inspected.app.time().frame());
  }
}
