package dev.weft.internal.change;

import dev.weft.Entity;
import dev.weft.internal.access.Hierarchy;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.Discards;
import dev.weft.internal.rules.Relation;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.EntityGroup;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.EntityTranslator;
import dev.weft.internal.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Moves an entity with its descendants out of one world, and into another. */
public record Mover(
    Store store,
    Guard guard,
    RuleRegistry rules,
    Hierarchy hierarchy,
    Despawner despawner,
    Values values) {
  /** Returns the root's handle in the other world. If either world refuses, neither changes. */
  public long move(long root, LinkedSpawn destination) {
    guard.structure("move", null, root);
    if (!store.entities.isAlive(root)) {
      throw Handles.dead(root, "move it");
    }
    despawner.requireAllowed(root);
    LongList tree = new LongList();
    tree.add(root);
    hierarchy.addDescendants(root, tree, new IntList());
    long[] originals = tree.toArray();
    long moved = destination.store().entities.upcoming(1)[0];
    long before = destination.store().structure.value;
    Failures failures = new Failures();
    failures.attempt(
        () ->
            destination.spawn(
                originals.length,
                handles -> guard.withFixedStructure(() -> read(originals, handles)),
                attached(originals)));
    // An observer of the other world may throw once the entities are there.
    if (destination.store().structure.value != before) {
      handOver(originals);
      failures.attempt(() -> despawner.despawn(root, false));
    }
    failures.throwIfAny();
    return moved;
  }

  // A relationship to an entity that stays was left out, so its value is discarded here.
  private void handOver(long[] originals) {
    Set<Long> tree = Arrays.stream(originals).boxed().collect(Collectors.toSet());
    for (Discards<?> discards : rules.discards()) {
      for (long original : originals) {
        Object value = store.find(original, discards.type);
        if (value != null) {
          long target =
              discards.type.links == null ? Handles.NONE : rules.target(discards.type, value);
          if (target == Handles.NONE || tree.contains(target)) {
            discards.handOver(original);
          }
        }
      }
    }
  }

  private Map<Class<?>, int[]> attached(long[] originals) {
    Map<Entity, Integer> numbers = new HashMap<>();
    Arrays.stream(originals)
        .forEach(entity -> numbers.put(Entity.fromLong(entity), numbers.size()));
    Map<Class<?>, int[]> orders = new HashMap<>();
    for (Relation<?> relation : rules.relations()) {
      orders.put(
          relation.javaType(),
          Arrays.stream(originals)
              .boxed()
              .flatMap(target -> hierarchy.sources(target, relation.javaType()).stream())
              .filter(numbers::containsKey)
              .mapToInt(numbers::get)
              .toArray());
    }
    return orders;
  }

  private EntityGroup read(long[] originals, long[] handles) {
    Map<Entity, Entity> twins = new HashMap<>();
    for (int i = 0; i < originals.length; i++) {
      twins.put(Entity.fromLong(originals[i]), Entity.fromLong(handles[i]));
    }
    UnaryOperator<Entity> remap = entity -> twins.getOrDefault(entity, Handles.dangling(entity));
    return new EntityTranslator(values, store.types::isOpaque)
        .run(remap, translate -> read(originals, remap, translate));
  }

  private EntityGroup read(
      long[] originals, UnaryOperator<Entity> remap, BiFunction<Object, String, Object> translate) {
    EntityGroup group = new EntityGroup(new ArrayList<>(), new ArrayList<>());
    for (long original : originals) {
      Map<Class<?>, Object> member = new LinkedHashMap<>();
      for (ComponentType<?> type : store.typesOf(original)) {
        member.put(
            type.javaType, translate.apply(store.get(original, type), "The component " + type));
      }
      group.members().add(member);
      rules.links.from(original).forEach(link -> group.links().add(link.mapped(remap, translate)));
    }
    return group;
  }
}
