package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Relationship.Policy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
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

  /** The ends of a many-to-many link. */
  record Pair(LinkKind kind, Entity source, Entity target) {}

  /** What a command does, and the components that it brings. */
  record Command(Map<Kind, Object> brought, Runnable action) {}

  final Map<Entity, Map<Kind, Cell>> entities = new TreeMap<>();

  /** An object for each entity, since a restore lets one handle be issued again. */
  final Map<Entity, Object> identities = new HashMap<>();

  /** In the order linked. */
  final Map<Pair, Object> links = new LinkedHashMap<>();

  final Map<String, Progress> followers = new HashMap<>();
  final Departures departures = new Departures();
  final List<Loss> losses = new ArrayList<>();

  /** The calls that observers should have had. */
  final List<String> observed = new ArrayList<>();

  /** For each failure since this was last emptied, the codes that it may have. */
  final List<Set<String>> failures = new ArrayList<>();

  long tick = 1;
  long skipped;

  /** Whether any command has been applied in this operation. */
  boolean appliedCommands;

  /** When each of the systems that react to changes last ran. */
  final Map<Phase, Long> lastRuns = new HashMap<>();

  private final Deque<Command> reactions = new ArrayDeque<>();
  private long attachments;

  /** A model with the same entities, for trials and snapshots. */
  Model copy() {
    Model copy = new Model();
    entities.forEach((entity, cells) -> copy.entities.put(entity, new LinkedHashMap<>(cells)));
    copy.losses.addAll(losses);
    copy.tick = tick;
    copy.identities.putAll(identities);
    copy.links.putAll(links);
    followers.forEach((name, progress) -> copy.followers.put(name, progress.copy()));
    copy.lastRuns.putAll(lastRuns);
    copy.attachments = attachments;
    return copy;
  }

  boolean isAlive(@Nullable Entity entity) {
    return identities.containsKey(entity);
  }

  @Nullable Cell cell(Entity entity, Kind kind) {
    return entities.getOrDefault(entity, Map.of()).get(kind);
  }

  @Nullable Object value(Entity entity, Kind kind) {
    Cell cell = cell(entity, kind);
    return cell == null ? null : cell.value();
  }

  boolean changedSince(Entity entity, Kind kind, long since) {
    Cell cell = cell(entity, kind);
    return cell != null && cell.changed() > since;
  }

  List<Entity> matches(Predicate<Entity> test) {
    return entities.keySet().stream().filter(test).toList();
  }

  List<Entity> holders(Kind kind, Predicate<Object> test) {
    List<Entity> holders = new ArrayList<>();
    entities.forEach(
        (entity, cells) -> {
          Cell cell = cells.get(kind);
          if (cell != null && test.test(cell.value())) {
            holders.add(entity);
          }
        });
    return holders;
  }

  List<Pair> pairs(Predicate<Pair> test) {
    return links.keySet().stream().filter(test).toList();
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

  void apply(Command command) {
    appliedCommands = true;
    departures.apply(command);
  }

  /** Applies observers' commands. */
  void settle() {
    while (!reactions.isEmpty()) {
      apply(reactions.remove());
    }
  }

  /** Notes a failure if there is any reason for one, and tells whether the change may go ahead. */
  boolean allows(Entity entity, Map<Kind, Object> change, boolean queued) {
    Set<String> codes = new HashSet<>();
    change.forEach((kind, value) -> addRefusals(entity, kind, value, queued, codes));
    return codes.isEmpty() || fail(codes);
  }

  /** Inserts a value if that is allowed, and tells whether it was. */
  boolean tryInsert(Entity entity, Kind kind, Object value) {
    Set<String> codes = new HashSet<>();
    addRefusals(entity, kind, value, false, codes);
    boolean allowed = isAlive(entity) && codes.isEmpty();
    if (allowed) {
      change(entity, Map.of(kind, value), false);
    }
    return allowed;
  }

  void link(Pair pair, Object value, boolean queued) {
    Policy policy = pair.kind().policy();
    if (isAlive(pair.source()) && isAlive(pair.target())) {
      links.put(pair, value);
    } else if (!queued || policy == Policy.REFUSE) {
      fail(Set.of("dead-entity"));
    } else if (policy == Policy.REMOVE || despawn(pair.source())) {
      skipped++;
    }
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
      identities.put(entity, new Object());
      change(entity, components, queued);
    }
  }

  /**
   * A restore can have one command applied twice. A slot has a first entity only once, so that is
   * the same both times; any later one is not.
   */
  void spawnQueued(Entity entity, Map<Kind, Object> components, Object promise) {
    spawn(entity, components, true);
    if (entity.generation() == 1) {
      identities.replace(entity, promise);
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
      reactions.add(new Command(change, () -> ifAlive(entity, () -> change(entity, change, true))));
    }
  }

  /** Stores or removes a value, with no rule and no observer. */
  void write(Entity entity, Kind kind, @Nullable Object value) {
    Cell old = cell(entity, kind);
    departures.replaced(kind, old == null ? null : old.value(), value);
    if (value == null) {
      entities.get(entity).remove(kind);
      lose(entity, kind);
    } else {
      long attached = old != null && old.value().equals(value) ? old.attached() : attachments++;
      entities
          .get(entity)
          .put(kind, new Cell(value, old == null ? tick : old.added(), tick, attached));
    }
  }

  /** Makes an entity the last of its target's sources. */
  void attachLast(Entity entity, Kind kind) {
    Cell old = cell(entity, kind);
    entities
        .get(entity)
        .put(kind, new Cell(old.value(), old.added(), old.changed(), attachments++));
  }

  private void lose(Entity entity, @Nullable Kind kind) {
    Loss loss = new Loss(entity, kind, tick);
    losses.add(loss);
    publish(loss);
  }

  /** Has an event or a loss wait for each follower. */
  void publish(Object notice) {
    followers.values().forEach(progress -> progress.unread.add(notice));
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
    return despawn(root, List.of());
  }

  /** The values of the moved entities live on in another world. */
  boolean despawn(Entity root, List<Entity> moved) {
    Set<Entity> doomed = doomedWith(root);
    if (isHeld(doomed)) {
      return fail(Set.of("despawn-refused"));
    }
    relationshipsInto(doomed, Policy.REMOVE).forEach(link -> strip(link.getKey(), link.getValue()));
    doomed.forEach(entity -> delete(entity, moved));
    return true;
  }

  Set<Entity> doomedWith(Entity root) {
    Set<Entity> doomed = new HashSet<>(Set.of(root));
    for (boolean grew = true; grew; ) {
      grew = doomed.addAll(dependents(doomed, Policy.DESPAWN));
    }
    return doomed;
  }

  boolean isHeld(Set<Entity> doomed) {
    return !dependents(doomed, Policy.REFUSE).isEmpty();
  }

  /** The other entities that have a relationship or a link of a policy to any of these. */
  private List<Entity> dependents(Set<Entity> targets, Policy policy) {
    return Stream.concat(
            relationshipsInto(targets, policy).stream().map(Map.Entry::getKey),
            links.keySet().stream()
                .filter(pair -> pair.kind().policy() == policy && targets.contains(pair.target()))
                .map(Pair::source))
        .filter(source -> !targets.contains(source))
        .toList();
  }

  private List<Map.Entry<Entity, Kind>> relationshipsInto(Set<Entity> targets, Policy policy) {
    List<Map.Entry<Entity, Kind>> found = new ArrayList<>();
    entities.forEach(
        (source, cells) ->
            cells.forEach(
                (kind, cell) -> {
                  boolean into =
                      kind.policy == policy && targets.contains(Kind.target(cell.value()));
                  if (into && !targets.contains(source)) {
                    found.add(Map.entry(source, kind));
                  }
                }));
    return found;
  }

  void clear() {
    List.copyOf(entities.keySet()).forEach(entity -> delete(entity, List.of()));
  }

  private void delete(Entity entity, List<Entity> moved) {
    for (Kind kind : entities.get(entity).keySet()) {
      announce(entity, kind, null);
      Entity target = kind.policy == null ? null : Kind.target(value(entity, kind));
      if (!moved.contains(entity) || (target != null && !moved.contains(target))) {
        departures.replaced(kind, value(entity, kind), null);
      }
    }
    entities.remove(entity);
    identities.remove(entity);
    links.keySet().removeIf(pair -> pair.source().equals(entity) || pair.target().equals(entity));
    lose(entity, null);
  }
}
