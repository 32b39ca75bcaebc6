package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Objects;

/** Describes the methods as an OpenRPC document, with the schemas that {@code schemas.json} has. */
final class OpenRpc {
  private static final String SCHEMAS = "/dev/weft/inspector/schemas.json";

  private OpenRpc() {}

  static JsonNode describe(Collection<Method> methods) {
    JsonNode schemas = schemas();
    ObjectNode document = Json.object().put("openrpc", "1.3.2");
    document.putObject("info").put("title", "Weft inspector").put("version", "1");
    ArrayNode listed = document.putArray("methods");
    for (Method method : methods) {
      JsonNode own = schemas.required("methods").required(method.name());
      ObjectNode entry = listed.addObject().put("name", method.name());
      entry.put("summary", method.summary()).put("x-writes", method.writes());
      ArrayNode params = entry.putArray("params");
      for (String name : method.paramNames()) {
        params
            .addObject()
            .put("name", name)
            .put("required", method.params().contains(name))
            .set("schema", own.required("params").required(name));
      }
      entry.putObject("result").put("name", "result").set("schema", own.required("result"));
    }
    return document.set("components", schemas.required("components"));
  }

  private static JsonNode schemas() {
    try (InputStream in = OpenRpc.class.getResourceAsStream(SCHEMAS)) {
      return Json.read(Objects.requireNonNull(in, SCHEMAS).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
