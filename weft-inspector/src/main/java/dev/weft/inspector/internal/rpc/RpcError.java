package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.WeftException;

/** A {@link WeftException} on its way to a client, with its JSON-RPC number. */
public final class RpcError extends RuntimeException {
  public static final int PARSE_ERROR = -32700;
  public static final int INVALID_REQUEST = -32600;
  public static final int METHOD_NOT_FOUND = -32601;
  public static final int INVALID_PARAMS = -32602;
  public static final int INTERNAL_ERROR = -32603;
  public static final int REFUSED = -32000;

  private static final long serialVersionUID = 1L;

  private final int number;
  private final ObjectNode data = Json.object();

  public RpcError(int number, WeftException error) {
    super(String.valueOf(error.getMessage()).replaceFirst("^\\[[^]]*] ", "").replace('\n', ' '));
    this.number = number;
    data.put("code", error.code());
  }

  public static RpcError invalidParams(WeftException error) {
    return new RpcError(INVALID_PARAMS, error);
  }

  /** What to tell a client about whatever a method threw. */
  public static RpcError of(Throwable failure) {
    if (failure instanceof RpcError error) {
      return error;
    }
    if (failure instanceof WeftException error) {
      return new RpcError(REFUSED, error);
    }
    return new RpcError(
        INTERNAL_ERROR,
        new WeftException(
            "request-threw",
            "Serving the request threw " + failure + ".",
            "Look at the observers and accessors of the types concerned."));
  }

  /** Adds a member to the error's {@code data}. */
  public RpcError with(String key, JsonNode value) {
    data.set(key, value);
    return this;
  }

  public ObjectNode toJson() {
    return Json.object().put("code", number).put("message", getMessage()).set("data", data);
  }

  /** A whole response. */
  public ObjectNode response(JsonNode id) {
    ObjectNode response = Json.object().put("jsonrpc", "2.0").set("id", id);
    return response.set("error", toJson());
  }
}
