package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.weft.WeftException;
import dev.weft.internal.spi.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the body of a request into calls, and their outcomes into a reply. For any thread. */
public final class Protocol {
  /** The most calls in one batch. */
  public static final int MAX_BATCH = 64;

  private static final String WATCH = "+watch";

  /** What a request comes to. */
  public sealed interface Reply {}

  /** One JSON document. */
  public record Body(JsonNode json) implements Reply {}

  /** The reply to notifications. */
  public record Silence() implements Reply {}

  /** A stream of responses. */
  public record Stream(Watch watch) implements Reply {}

  private final Map<String, Method> methods = new TreeMap<>();
  private final CallQueue callQueue;
  private final boolean readOnly;

  public Protocol(List<Method> offered, CallQueue callQueue, boolean readOnly) {
    this.callQueue = callQueue;
    this.readOnly = readOnly;
    offered.forEach(method -> methods.put(method.name(), method));
    methods.put(
        "rpc.discover",
        Method.read(
            "rpc.discover",
            "Lists the methods, as OpenRPC.",
            args -> OpenRpc.describe(methods.values())));
  }

  /** Waits for the app's thread where the request needs it. */
  public Reply answer(byte[] body) throws InterruptedException {
    JsonNode request;
    try {
      request = Json.read(body);
    } catch (RpcError error) {
      return new Body(error.response(NullNode.getInstance()));
    }
    if (request.isArray()) {
      return batch(request);
    }
    if (request.has("id") && request.path("method").asText().endsWith(WATCH)) {
      return watch(request);
    }
    Call call = call(request);
    callQueue.complete(List.of(call));
    return call.id == null ? new Silence() : new Body(call.response());
  }

  private Reply batch(JsonNode requests) throws InterruptedException {
    if (requests.isEmpty() || requests.size() > MAX_BATCH) {
      RpcError error = invalid("A batch holds from 1 to " + MAX_BATCH + " requests.");
      return new Body(error.response(NullNode.getInstance()));
    }
    List<Call> calls = new ArrayList<>();
    requests.forEach(request -> calls.add(call(request)));
    callQueue.complete(calls);
    ArrayNode responses = Json.array();
    calls.stream().filter(call -> call.id != null).forEach(call -> responses.add(call.response()));
    return responses.isEmpty() ? new Silence() : new Body(responses);
  }

  private Call call(JsonNode request) {
    RpcError flaw = flaw(request);
    if (flaw != null) {
      return new Call(idOrNull(request), flaw);
    }
    JsonNode id = request.get("id");
    String name = request.path("method").asText();
    try {
      if (name.endsWith(WATCH)) {
        throw invalid("A watch needs an id, and an HTTP request of its own.");
      }
      Method method = method(name);
      return new Call(id, method, Args.of(method, request.path("params")));
    } catch (RpcError error) {
      return new Call(id, error);
    }
  }

  private Reply watch(JsonNode request) {
    try {
      RpcError flaw = flaw(request);
      if (flaw != null) {
        throw flaw;
      }
      String name = request.path("method").asText();
      Method method = method(name.substring(0, name.length() - WATCH.length()));
      if (method.writes()) {
        throw unknown(name, "Only a method that changes nothing can be watched.");
      }
      return new Stream(
          new Watch(
              callQueue, request.path("id"), method, Args.of(method, request.path("params"))));
    } catch (RpcError error) {
      return new Body(error.response(idOrNull(request)));
    }
  }

  private Method method(String name) {
    Method method = methods.get(name);
    if (method == null) {
      throw unknown(name, Nearest.hint(name, methods.keySet()) + "rpc.discover lists them all.");
    }
    if (method.writes() && readOnly) {
      throw RpcError.of(
          new WeftException(
              "inspector-read-only",
              "The inspector is read-only, and " + name + " makes a change.",
              "Add the inspector without readOnly(true)."));
    }
    return method;
  }

  private static @Nullable RpcError flaw(JsonNode request) {
    if (!request.isObject()) {
      return invalid("A request is an object.");
    }
    if (!"2.0".equals(request.path("jsonrpc").textValue())) {
      return invalid("\"jsonrpc\" must be \"2.0\".");
    }
    if (!request.path("method").isTextual()) {
      return invalid("\"method\" must be a string.");
    }
    if (request.has("params") && !request.path("params").isContainerNode()) {
      return invalid("\"params\" must be an object or an array.");
    }
    if (request.hasNonNull("id") && idOrNull(request).isNull()) {
      return invalid("\"id\" must be a string, a number or null.");
    }
    return null;
  }

  private static JsonNode idOrNull(JsonNode request) {
    JsonNode id = request.path("id");
    return id.isTextual() || id.isNumber() ? id : NullNode.getInstance();
  }

  private static RpcError invalid(String problem) {
    return new RpcError(
        RpcError.INVALID_REQUEST,
        new WeftException("bad-request", problem, "See docs/protocol.md."));
  }

  private static RpcError unknown(String name, String remedy) {
    return new RpcError(
        RpcError.METHOD_NOT_FOUND,
        new WeftException("unknown-method", "There is no method " + name + ".", remedy));
  }
}
