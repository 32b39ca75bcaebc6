package dev.weft.inspector.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.inspector.internal.rpc.Json;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The places in which two JSON forms of a value differ. It counts them all, and lists the first.
 */
public final class Differences {
  private static final int MAX_LISTED = 256;
  private static final int MAX_LISTED_OF_ARRAY = 16;

  /** An array with more differences than this becomes one entry that holds them. */
  private static final int MAX_UNGROUPED = 3;

  private final ArrayNode listed = Json.array();
  private int room = MAX_LISTED;
  private int total;
  private boolean partial;

  /** Compares two trees. A missing node stands for a value that is absent. */
  public Differences(JsonNode before, JsonNode after) {
    compare(() -> "", before, after, listed);
  }

  public boolean any() {
    return total > 0;
  }

  /** Whether some part was too large or could not be read, and so may differ unseen. */
  public boolean isPartial() {
    return partial;
  }

  public ObjectNode toJson() {
    return Json.object().put("differing", total).put("partial", partial).set("differences", listed);
  }

  /** A side on which there is no value is left out. */
  public static ObjectNode sides(JsonNode before, JsonNode after) {
    ObjectNode sides = Json.object();
    if (!before.isMissingNode()) {
      sides.set("before", before);
    }
    return after.isMissingNode() ? sides : sides.set("after", after);
  }

  // A path is made only when it is listed, since most of a large array's never are.
  private void compare(Supplier<String> path, JsonNode before, JsonNode after, ArrayNode into) {
    boolean cut = ValueToJson.isCut(before) || ValueToJson.isCut(after);
    partial |= cut || before.has("$opaque");
    if (before.isObject() && after.isObject()) {
      members(path, before, after, cut, into);
    } else if (before.isArray() && after.isArray()) {
      elements(path, before, after, into);
    } else if (!cut && !before.equals(after)) {
      total++;
      if (room > 0) {
        room--;
        into.addObject().put("path", path.get()).setAll(sides(sendable(before), sendable(after)));
      }
    }
  }

  private void members(
      Supplier<String> path, JsonNode before, JsonNode after, boolean cut, ArrayNode into) {
    Set<String> names = new LinkedHashSet<>();
    before.fieldNames().forEachRemaining(names::add);
    after.fieldNames().forEachRemaining(names::add);
    for (String name : names) {
      if (!cut || (before.has(name) && after.has(name) && !name.equals("$more"))) {
        compare(() -> member(path.get(), name), before.path(name), after.path(name), into);
      }
    }
  }

  private static String member(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }

  private void elements(Supplier<String> path, JsonNode before, JsonNode after, ArrayNode into) {
    int end = Math.max(before.size(), after.size());
    end = Math.min(lengthIfCut(before, end), lengthIfCut(after, end));
    int totalBefore = total;
    int withheld = Math.max(0, room - MAX_LISTED_OF_ARRAY);
    room -= withheld;
    ArrayNode found = Json.array();
    for (int i = 0; i < end; i++) {
      int at = i;
      compare(() -> path.get() + "[" + at + "]", before.path(i), after.path(i), found);
    }
    room += withheld;
    if (total - totalBefore <= MAX_UNGROUPED || found.isEmpty()) {
      into.addAll(found);
    } else {
      ObjectNode group = into.addObject().put("path", path.get());
      group.put("differing", total - totalBefore).set("differences", found);
    }
  }

  private static int lengthIfCut(JsonNode array, int otherwise) {
    boolean cut = !array.isEmpty() && ValueToJson.isCut(array.path(array.size() - 1));
    return cut ? array.size() : otherwise;
  }

  private static JsonNode sendable(JsonNode value) {
    if (value.isTextual() && value.asText().length() > ValueToJson.MAX_CHARACTERS) {
      return ValueToJson.startOf(value.asText());
    }
    boolean fits = value.isValueNode() || roomAfter(value, ValueToJson.MAX_ITEMS) >= 0;
    return fits ? value : ValueToJson.more(value.size() + (value.isArray() ? " items" : " fields"));
  }

  private static int roomAfter(JsonNode value, int room) {
    int left = room - 1 - (value.isTextual() ? value.asText().length() / 32 : 0);
    for (JsonNode part : value) {
      if (left < 0) {
        break;
      }
      left = roomAfter(part, left);
    }
    return left;
  }
}
