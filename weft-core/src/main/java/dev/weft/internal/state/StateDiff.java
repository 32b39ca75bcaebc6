package dev.weft.internal.state;

import dev.weft.Difference;
import dev.weft.Difference.Part;
import dev.weft.Entity;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.state.HashInputs.Topic;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Differ;
import dev.weft.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lists what differs between two worlds, entity by entity and then for the other inputs of the
 * hash.
 */
final class StateDiff {
  private final Store here;
  private final Store there;
  private final Differ differ;
  private final List<Difference> found = new ArrayList<>();

  StateDiff(Store here, Store there, Values values) {
    this.here = here;
    this.there = there;
    differ = new Differ(values);
  }

  List<Difference> list(Map<Topic, Object> ours, Map<Topic, Object> theirs) {
    int slots = Math.max(here.entities.issued, there.entities.issued);
    for (int index = 0; index < slots; index++) {
      long left = here.entities.at(index);
      long right = there.entities.at(index);
      if (left != right) {
        onlyIn(left, "alive", Differ.ABSENT.toString());
        onlyIn(right, Differ.ABSENT.toString(), "alive");
      } else if (left != Handles.NONE) {
        components(left);
      }
    }
    // Worlds with other entities or components always differ in order too, so that is not listed.
    boolean reshaped = found.stream().anyMatch(StateDiff::isPresence);
    Set<Topic> topics =
        new TreeSet<>(Comparator.comparing(Topic::part).thenComparing(Topic::label));
    topics.addAll(ours.keySet());
    topics.addAll(theirs.keySet());
    for (Topic topic : topics) {
      if (!reshaped || topic.part() != Part.ORDER) {
        differ.compare(
            ours.getOrDefault(topic, Differ.ABSENT),
            theirs.getOrDefault(topic, Differ.ABSENT),
            topic.label().strip(),
            (path, left, right) -> {
              String field = (topic.name() + " " + path).strip();
              found.add(
                  new Difference(topic.part(), topic.entity(), topic.type(), field, left, right));
            });
      }
    }
    return List.copyOf(found);
  }

  private static boolean isPresence(Difference difference) {
    return difference.field().isEmpty()
        && (Differ.ABSENT.equals(difference.here()) || Differ.ABSENT.equals(difference.there()));
  }

  private void onlyIn(long entity, String left, String right) {
    if (entity != Handles.NONE) {
      found.add(new Difference(Part.ENTITY, Entity.fromLong(entity), null, "", left, right));
    }
  }

  private void components(long entity) {
    Map<Class<?>, Object> ours = valuesOf(here, entity);
    Map<Class<?>, Object> theirs = valuesOf(there, entity);
    Set<Class<?>> types = new LinkedHashSet<>(ours.keySet());
    types.addAll(theirs.keySet());
    for (Class<?> type : types) {
      differ.compare(
          ours.getOrDefault(type, Differ.ABSENT),
          theirs.getOrDefault(type, Differ.ABSENT),
          "The component " + ComponentType.name(type),
          (path, left, right) ->
              found.add(
                  new Difference(
                      Part.COMPONENT, Entity.fromLong(entity), type, path, left, right)));
    }
  }

  private static Map<Class<?>, Object> valuesOf(Store store, long entity) {
    Map<Class<?>, Object> values = new LinkedHashMap<>();
    for (ComponentType<?> type : store.typesOf(entity)) {
      if (!store.types.isTransient(type.javaType)) {
        values.put(type.javaType, store.get(entity, type));
      }
    }
    return values;
  }
}
