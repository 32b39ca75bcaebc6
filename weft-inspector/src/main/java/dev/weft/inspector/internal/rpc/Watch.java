package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Repeats a call for one client and reports what differs. The client's thread drives it, so a slow
 * client is simply asked for less, and nothing piles up.
 */
public final class Watch {
  private final CallQueue callQueue;
  private final JsonNode id;
  private final Method method;
  private final Args args;
  private byte[] lastWritten = {};
  private JsonNode last = Json.object();
  private boolean ended;

  Watch(CallQueue callQueue, JsonNode id, Method method, Args args) {
    this.callQueue = callQueue;
    this.id = id;
    this.method = method;
    this.args = args;
  }

  /** Counts it among the open watches, until {@link #close}. */
  public void open() {
    callQueue.watched.add(method.name());
  }

  public void close() {
    callQueue.watched.remove(method.name());
  }

  /** Whether an error has ended it. */
  public boolean ended() {
    return ended;
  }

  /** Calls the method once more, and returns the response to send, or null if nothing differs. */
  public @Nullable JsonNode poll() throws InterruptedException {
    Call call = new Call(id, method, args);
    callQueue.complete(List.of(call));
    ObjectNode response = call.response();
    if (response.has("error")) {
      // An app at a breakpoint comes back, and the watch with it.
      ended = !response.at("/error/data/code").asText().equals("app-not-serving");
      return ended ? response : null;
    }
    JsonNode now = response.path("result");
    byte[] written = Json.write(now);
    if (Arrays.equals(written, lastWritten)) {
      return null;
    }
    response.set("result", difference(now));
    lastWritten = written;
    last = now;
    return response;
  }

  /** The two watches that the Bevy Remote Protocol has send changes; the others, whole results. */
  private JsonNode difference(JsonNode now) {
    ObjectNode change = Json.object();
    switch (method.name()) {
      case "world.get_components" -> {
        JsonNode before = components(last);
        JsonNode after = components(now);
        ObjectNode changed = change.putObject("components");
        for (Map.Entry<String, JsonNode> entry : after.properties()) {
          if (!entry.getValue().equals(before.get(entry.getKey()))) {
            changed.set(entry.getKey(), entry.getValue());
          }
        }
        return change.set("removed", without(names(before), names(after)));
      }
      case "world.list_components" -> {
        change.set("added", without(names(now), names(last)));
        return change.set("removed", without(names(last), names(now)));
      }
      default -> {
        return now;
      }
    }
  }

  private JsonNode components(JsonNode result) {
    return args.flag("strict", false) ? result : result.path("components");
  }

  private static List<String> names(JsonNode listOrObject) {
    List<String> names = new ArrayList<>();
    if (listOrObject.isArray()) {
      listOrObject.forEach(name -> names.add(name.asText()));
    }
    listOrObject.fieldNames().forEachRemaining(names::add);
    return names;
  }

  private static ArrayNode without(List<String> these, List<String> those) {
    return Json.texts(these.stream().filter(name -> !those.contains(name)).toList());
  }
}
