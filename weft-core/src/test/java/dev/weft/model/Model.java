package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Relationship.Policy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a world should hold, as maps, and the specification's rules in their plainest form. */
final class Model {
  /** One component. A relationship's sources are ordered by when they were attached. */
  record Cell(Object value, long added, long changed, long attached) {}

  /** A removal, or with no kind a despawn. */
  record Loss(Entity entity, @Nullable Kind kind, long tick) {}

  final Map<Entity, Map<Kind, Cell>> entities = new TreeMap<>();
  final List<Loss> losses = new ArrayList<>();

  /** The calls that observers should have had. */
  final List<String> observed = new ArrayList<>();

  /** For each failure since this was last emptied, the codes that it may have. */
  final List<Set<String>> failures = new ArrayList<>();

  long tick = 1;
  long skipped;

  /** When the system that reads changes last ran. */
  long lastReaction;

  private final Deque<Runnable> reactions = new ArrayDeque<>();
  private long attachments;

  /** A model with the same entities, for trials and snapshots. */
  Model copy() {
    Model copy = new Model();
    entities.forEach((entity, cells) -> copy.entities.put(entity, new LinkedHashMap<>(cells)));
    copy.losses.addAll(losses);
    copy.tick = tick;
    copy.lastReaction = lastReaction;
    copy.attachments = attachments;
    return copy;
  }

  boolean isAlive(@Nullable Entity entity) {
    return entity != null && entities.containsKey(entity);
  }

  @Nullable Cell cell(Entity entity, Kind kind) {
    return entities.getOrDefault(entity, Map.of()).get(kind);
  }

  @Nullable Object value(Entity entity, Kind kind) {
    Cell cell = cell(entity, kind);
    return cell == null ? null : cell.value();
  }

  List<Entity> holders(Kind kind, Predicate<Object> test) {
    return entities.keySet().stream()
        .filter(entity -> cell(entity, kind) != null && test.test(value(entity, kind)))
        .toList();
  }

  List<Entity> sources(Entity target, Kind kind) {
    return holders(kind, value -> target.equals(Kind.target(value))).stream()
        .sorted(Comparator.comparingLong(source -> cell(source, kind).attached()))
        .toList();
  }

  /** Runs a command on an entity, unless that has died. */
  void ifAlive(Entity entity, Runnable command) {
    if (isAlive(entity)) {
      command.run();
    } else {
      skipped++;
    }
  }

  /** Applies observers' commands. */
  void settle() {
    while (!reactions.isEmpty()) {
      reactions.remove().run();
    }
  }

  /** Notes a failure if there is any reason for one, and tells whether the change may go ahead. */
  boolean allows(Entity entity, Map<Kind, Object> change, boolean queued) {
    Set<String> codes = new HashSet<>();
    change.forEach((kind, value) -> addRefusals(entity, kind, value, queued, codes));
    return codes.isEmpty() || fail(codes);
  }

  boolean fail(Set<String> codes) {
    failures.add(codes);
    return false;
  }

  private void addRefusals(
      Entity entity, Kind kind, @Nullable Object value, boolean queued, Set<String> codes) {
    if (value == null) {
      return;
    }
    if (kind.unique && holders(kind, value::equals).stream().anyMatch(e -> !e.equals(entity))) {
      codes.add("duplicate-key");
    }
    Entity target = Kind.target(value);
    if (kind.policy == null || target == null) {
      return;
    }
    if (!isAlive(target) && (!queued || kind.policy == Policy.REFUSE)) {
      codes.add("dead-entity");
    }
    if (kind.oneToOne && sources(target, kind).stream().anyMatch(e -> !e.equals(entity))) {
      codes.add("relationship-taken");
    }
    if (value instanceof ChildOf
        && (target.equals(entity) || ancestors(target, kind).contains(entity))) {
      codes.add("hierarchy-cycle");
    }
  }

  List<Entity> ancestors(Entity entity, Kind childOf) {
    return Stream.iterate(entity, Objects::nonNull, at -> Kind.target(value(at, childOf)))
        .skip(1)
        .toList();
  }

  /** An entity and its descendants, depth first. */
  List<Entity> subtree(Entity root, @Nullable Kind childOf) {
    List<Entity> subtree = new ArrayList<>(List.of(root));
    sources(root, childOf).forEach(child -> subtree.addAll(subtree(child, childOf)));
    return subtree;
  }

  void spawn(Entity entity, Map<Kind, Object> components, boolean queued) {
    if (allows(entity, components, queued)) {
      if (entities.put(entity, new LinkedHashMap<>()) != null) {
        throw new AssertionError(entity + " was issued twice");
      }
      change(entity, components, queued);
    }
  }

  /** Inserts each value, and removes each kind whose value is null. */
  void change(Entity entity, Map<Kind, Object> given, boolean queued) {
    change(entity, given, queued, true);
  }

  void change(Entity entity, Map<Kind, Object> given, boolean queued, boolean addsRequired) {
    if (!isAlive(entity)) {
      fail(Set.of("dead-entity"));
    } else if (allows(entity, given, queued)) {
      Map<Kind, Object> change = addsRequired ? withRequired(entity, given) : given;
      change.forEach((kind, value) -> announce(entity, kind, value));
      change.forEach((kind, value) -> write(entity, kind, value));
      change.keySet().forEach(kind -> dropIfDangling(entity, kind));
    }
  }

  private Map<Kind, Object> withRequired(Entity entity, Map<Kind, Object> given) {
    Map<Kind, Object> change = new LinkedHashMap<>(given);
    change.entrySet().removeIf(e -> e.getValue() == null && cell(entity, e.getKey()) == null);
    for (Kind kind : List.copyOf(change.keySet())) {
      Kind next = cell(entity, kind) == null ? kind.required : null;
      for (; next != null && cell(entity, next) == null; next = next.required) {
        if (change.putIfAbsent(next, next.of(Kind.DEFAULT_NUMBER)) != null) {
          break;
        }
      }
    }
    return change;
  }

  private void announce(Entity entity, Kind kind, @Nullable Object value) {
    Object old = value(entity, kind);
    if (kind.observed) {
      observed.add(entity + ": " + old + " to " + value);
    }
    if (kind.echo != null && (old == null || value == null)) {
      Object echo = value == null ? null : kind.echo.of(entity.index());
      Map<Kind, Object> change = Collections.singletonMap(kind.echo, echo);
      reactions.add(() -> ifAlive(entity, () -> change(entity, change, true)));
    }
  }

  /** Stores or removes a value, with no rule and no observer. */
  void write(Entity entity, Kind kind, @Nullable Object value) {
    Cell old = cell(entity, kind);
    if (value == null) {
      entities.get(entity).remove(kind);
      losses.add(new Loss(entity, kind, tick));
    } else {
      long attached = old != null && old.value().equals(value) ? old.attached() : attachments++;
      entities
          .get(entity)
          .put(kind, new Cell(value, old == null ? tick : old.added(), tick, attached));
    }
  }

  private void dropIfDangling(Entity entity, Kind kind) {
    Entity target = Kind.target(value(entity, kind));
    boolean dangles = kind.policy != null && target != null && !isAlive(target);
    if (dangles && (kind.policy == Policy.REMOVE || !despawn(entity))) {
      strip(entity, kind);
    }
  }

  private void strip(Entity entity, Kind kind) {
    announce(entity, kind, null);
    write(entity, kind, null);
  }

  /** Despawns a living entity, and tells whether it was allowed. */
  boolean despawn(Entity root) {
    Set<Entity> doomed = new HashSet<>(Set.of(root));
    for (boolean grew = true; grew; ) {
      grew =
          doomed.addAll(linksInto(doomed, Policy.DESPAWN).stream().map(Map.Entry::getKey).toList());
    }
    if (!linksInto(doomed, Policy.REFUSE).isEmpty()) {
      return fail(Set.of("despawn-refused"));
    }
    linksInto(doomed, Policy.REMOVE).forEach(link -> strip(link.getKey(), link.getValue()));
    doomed.forEach(this::delete);
    return true;
  }

  private List<Map.Entry<Entity, Kind>> linksInto(Set<Entity> targets, Policy policy) {
    List<Map.Entry<Entity, Kind>> links = new ArrayList<>();
    entities.forEach(
        (source, cells) ->
            cells.forEach(
                (kind, cell) -> {
                  boolean into =
                      kind.policy == policy && targets.contains(Kind.target(cell.value()));
                  if (into && !targets.contains(source)) {
                    links.add(Map.entry(source, kind));
                  }
                }));
    return links;
  }

  void clear() {
    List.copyOf(entities.keySet()).forEach(this::delete);
  }

  private void delete(Entity entity) {
    entities.get(entity).keySet().forEach(kind -> announce(entity, kind, null));
    entities.remove(entity);
    losses.add(new Loss(entity, null, tick));
  }
}
