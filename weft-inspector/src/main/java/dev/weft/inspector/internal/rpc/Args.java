package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.WeftException;
import dev.weft.internal.spi.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The parameters of one call, or an object within them, read with a check of each type. */
public final class Args {
  private final JsonNode values;

  private Args(JsonNode values, List<String> names, String owner) {
    this.values = values;
    for (Map.Entry<String, JsonNode> given : values.properties()) {
      if (!names.contains(given.getKey())) {
        throw bad(
            owner + " takes no \"" + given.getKey() + "\".",
            Nearest.hint(given.getKey(), names) + "It takes " + names + ".");
      }
    }
  }

  /** Takes parameters by name or by position. */
  static Args of(Method method, JsonNode params) {
    List<String> names = method.paramNames();
    JsonNode values = params;
    if (params.isArray()) {
      if (params.size() > names.size()) {
        throw bad(method.name() + " was given too many parameters.", "It takes " + names + ".");
      }
      ObjectNode named = Json.object();
      for (int i = 0; i < params.size(); i++) {
        named.set(names.get(i), params.get(i));
      }
      values = named;
    }
    Args args = new Args(values, names, method.name());
    for (String param : method.params()) {
      if (!param.endsWith("?") && !values.has(param)) {
        throw bad(method.name() + " needs \"" + param + "\".", "It takes " + names + ".");
      }
    }
    return args;
  }

  /** Whether a parameter is there and not null. */
  public boolean has(String name) {
    return values.hasNonNull(name);
  }

  public JsonNode any(String name) {
    return values.path(name);
  }

  public String text(String name) {
    return expect(name, any(name).isTextual(), "a string").asText();
  }

  public String text(String name, String otherwise) {
    return has(name) ? text(name) : otherwise;
  }

  public boolean flag(String name) {
    return expect(name, any(name).isBoolean(), "true or false").asBoolean();
  }

  public boolean flag(String name, boolean otherwise) {
    return has(name) ? flag(name) : otherwise;
  }

  public long whole(String name, long least, long most) {
    JsonNode value = any(name);
    boolean fits =
        value.canConvertToExactIntegral()
            && value.canConvertToLong()
            && value.asLong() >= least
            && value.asLong() <= most;
    return expect(name, fits, "a whole number from " + least + " to " + most).asLong();
  }

  public int whole(String name, int least, int most, int otherwise) {
    return has(name) ? (int) whole(name, least, most) : otherwise;
  }

  public JsonNode object(String name) {
    return expect(name, any(name).isObject(), "an object");
  }

  public JsonNode list(String name) {
    return expect(name, any(name).isArray(), "an array");
  }

  /** An array of strings; empty if it is left out. */
  public List<String> texts(String name) {
    List<String> texts = new ArrayList<>();
    for (JsonNode item : has(name) ? list(name) : Json.array()) {
      expect(name, item.isTextual(), "an array of strings");
      texts.add(item.asText());
    }
    return texts;
  }

  /** An object that may have these members; empty if it is left out. */
  public Args group(String name, String... members) {
    return new Args(has(name) ? object(name) : Json.object(), List.of(members), name);
  }

  private JsonNode expect(String name, boolean fits, String what) {
    if (!fits) {
      throw bad("\"" + name + "\" must be " + what + ".", "rpc.discover lists the parameters.");
    }
    return any(name);
  }

  public static RpcError bad(String problem, String remedy) {
    return RpcError.invalidParams(new WeftException("bad-params", problem, remedy));
  }
}
