package dev.weft.model;

import dev.weft.Entity;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Gives a model the entities that a clone or a move has made, one for each of the originals. */
record Twins(Model from, List<Entity> originals, Model to, List<Entity> twins) {
  /** The function gives the value that refers to an entity outside, or null to leave it out. */
  void spawn(BiFunction<Kind, Entity, Object> outside, boolean addsRequired) {
    twins.forEach(twin -> to.spawn(twin, Map.of(), false));
    for (Entity original : originals) {
      Map<Kind, Object> components = new LinkedHashMap<>();
      from.entities
          .get(original)
          .forEach((kind, cell) -> components.put(kind, translate(kind, cell.value(), outside)));
      to.change(twinOf(original), components, false, addsRequired);
    }
    attachLikeOriginals();
  }

  private Object translate(Kind kind, Object value, BiFunction<Kind, Entity, Object> outside) {
    Entity target = Kind.target(value);
    if (target == null) {
      return value;
    }
    return originals.contains(target) ? kind.to(twinOf(target)) : outside.apply(kind, target);
  }

  private Entity twinOf(Entity entity) {
    int at = originals.indexOf(entity);
    return at < 0 ? entity : twins.get(at);
  }

  private void attachLikeOriginals() {
    originals.stream()
        .flatMap(
            entity -> from.entities.get(entity).keySet().stream().map(k -> Map.entry(entity, k)))
        .filter(own -> originals.contains(Kind.target(from.value(own.getKey(), own.getValue()))))
        .sorted(Comparator.comparingLong(own -> from.cell(own.getKey(), own.getValue()).attached()))
        .toList()
        .forEach(own -> to.attachLast(twinOf(own.getKey()), own.getValue()));
  }

  void copyLinks(boolean toOutsideToo) {
    for (Entity original : originals) {
      for (Model.Pair pair : from.pairs(pair -> pair.source().equals(original))) {
        if (toOutsideToo || originals.contains(pair.target())) {
          to.links.put(
              new Model.Pair(pair.kind(), twinOf(original), twinOf(pair.target())),
              from.links.get(pair));
        }
      }
    }
  }
}
