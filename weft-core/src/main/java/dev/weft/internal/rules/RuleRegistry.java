package dev.weft.internal.rules;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.Relationship;
import dev.weft.Space;
import dev.weft.Spatial;
import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Scope;
import dev.weft.internal.space.Filter;
import dev.weft.internal.space.Geometry;
import dev.weft.internal.space.Grid;
import dev.weft.internal.space.Grids;
import dev.weft.internal.space.SpaceReader;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.DirtyLog;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Descriptor;
import dev.weft.internal.value.Reflect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets up and finds each type's {@link Rules}, from its descriptor and from registrations. */
public final class RuleRegistry {
  private int version;
  private Relation<?>[] relations = new Relation<?>[0];
  private Rules<?>[] tracking = new Rules<?>[0];
  private Dependents[] dependents = new Dependents[0];
  private List<Discards<?>> discards = List.of();
  public final LinkRegistry links;
  private final Store store;
  private @Nullable Rules<?>[] byType = new Rules<?>[0];

  public RuleRegistry(Store store) {
    this.store = store;
    links = new LinkRegistry(store, this::linksChanged);
    store.types.onNew(this::addDeclared);
  }

  /**
   * Changes when a type gets its first hook or a requirement, at the world's first observer, and
   * for each type of link. It is 0 in a world that has none of those.
   */
  public int version() {
    return version;
  }

  /** Notes the world's first observer, after which despawns must look for observers. */
  public void observersBegan() {
    version++;
  }

  /** In the order of their types' names, since that orders the despawns of a cascade. */
  public Relation<?>[] relations() {
    return relations;
  }

  /**
   * The relations and then the types of link, less those whose sources need nothing of a despawn.
   */
  public Dependents[] dependents() {
    return dependents;
  }

  private void linksChanged() {
    version++;
    listDependents();
  }

  private void listDependents() {
    List<Dependents> all = new ArrayList<>(Arrays.asList(relations));
    for (LinkSet<?> set : links.sets()) {
      if (set.policy() != Relationship.Policy.REMOVE) {
        all.add(set);
      }
    }
    dependents = all.toArray(new Dependents[0]);
  }

  /** Those of the types that have a discard action. */
  public List<Discards<?>> discards() {
    return discards;
  }

  /** A type's discards, which follow its values from now on. */
  public <T> Discards<T> discardsOf(ComponentType<T> type, Guard guard) {
    Rules<T> rules = hook(type);
    Discards<T> own = rules.discards;
    if (own == null) {
      own = new Discards<>(type, guard);
      own.trackAll(store);
      rules.discards = own;
      type.discards = true;
      discards =
          Stream.concat(discards.stream(), Stream.of(own))
              .sorted((a, b) -> a.type.compareTo(b.type))
              .collect(Unmodifiable.list());
      startTracking(type, true);
    }
    return own;
  }

  /** The rules that have a relation, an index or discards. */
  public Rules<?>[] tracking() {
    return tracking;
  }

  /** The rules of a type that has hooks. */
  @SuppressWarnings("unchecked")
  public <T> Rules<T> of(ComponentType<T> type) {
    return (Rules<T>) Objects.requireNonNull(byType[type.id]);
  }

  /** The rules of a type, which has hooks from now on. */
  public <T> Rules<T> hook(ComponentType<T> type) {
    if (!type.hasHooks) {
      if (type.id >= byType.length) {
        byType = Arrays.copyOf(byType, Capacity.atLeast(type.id + 1));
      }
      byType[type.id] = new Rules<>(store, type);
      type.hasHooks = true;
      version++;
    }
    return of(type);
  }

  private <T> void addDeclared(ComponentType<T> type) {
    Descriptor.Options options = type.descriptor.options();
    options.required().forEach(other -> require(type, other, Descriptor.of(other).defaults()));
    options.indexes().forEach(index -> addIndex(type, index.field(), index.unique()));
    Spatial spatial = type.javaType.getAnnotation(Spatial.class);
    if (spatial != null) {
      addSpace(type, new Geometry(spatial.cell(), spatial.size(), spatial.wraps()));
    }
    if (options.onTargetDespawn() != null) {
      relate(type, options.onTargetDespawn(), options.oneToOne());
    }
  }

  public void require(ComponentType<?> type, Class<?> required, Supplier<?> value) {
    List<Rules.Requirement> requirements = hook(type).requirements;
    requirements.removeIf(earlier -> earlier.type() == required);
    requirements.add(new Rules.Requirement(required, value));
    version++;
  }

  public List<Rules.Requirement> requirements(ComponentType<?> type) {
    return type.hasHooks ? of(type).requirements : List.of();
  }

  public <T> void relate(ComponentType<T> type, Relationship.Policy policy, boolean oneToOne) {
    Relation<T> earlier = type.hasHooks ? of(type).relation() : null;
    if (earlier != null && earlier.policy == policy && earlier.oneToOne == oneToOne) {
      return;
    }
    if (type.used || (type.javaType == ChildOf.class && earlier != null)) {
      throw Types.inUse(type, "become another kind of relationship");
    }
    Relation<T> relation = new Relation<>(store, type, policy, oneToOne);
    hook(type).relation = relation;
    type.links = relation.links;
    type.targetLane = type.lane(relation.field.name());
    startTracking(type, true);
  }

  public <T> void addIndex(ComponentType<T> type, @Nullable String field, boolean unique) {
    if (field != null) {
      type.descriptor.field(field);
    } else if (!type.descriptor.isRecordOrChoice()) {
      throw new WeftException(
          "bad-index",
          type + " is not a record or an enum, so its whole value cannot be a key.",
          "Index one of its fields instead.");
    }
    Rules<T> rules = hook(type);
    rules.catchUp();
    ValueIndex<T> known = rules.valueIndex(field);
    ValueIndex<T> index = known == null ? new ValueIndex<>(type, field) : known;
    if (known == null) {
      rules.fill(index);
    }
    if (unique && !rules.unique.contains(index)) {
      rules.checkAllDistinct(index);
      rules.unique.add(index);
    }
    if (known == null) {
      rules.keepUpToDate(index);
    }
    startTracking(type, unique);
  }

  public <T> void addSpace(ComponentType<T> type, Geometry geometry) {
    SpatialIndex<T> index = new SpatialIndex<>(geometry, new Grids<>(store, type, geometry));
    Rules<T> rules = hook(type);
    if (rules.spatial != null) {
      if (!rules.spatial.geometry().equals(geometry)) {
        throw Types.inUse(type, "be given another space");
      }
      return;
    }
    rules.catchUp();
    rules.fill(index);
    rules.keepUpToDate(index);
    rules.spatial = index;
    startTracking(type, false);
  }

  /** A type's space, whose reading this declares. */
  public <T> Space<T> space(Scope scope, Class<T> javaType) {
    Grids<T> grids = grids(scope, javaType);
    ComponentType<T> type = store.types.of(javaType);
    scope.declare(javaType, false, false);
    if (scope.isDeclaring()) {
      scope.access.allowSpaceOf(javaType);
    }
    return new SpaceReader<>(
        scope, type, Filter.NONE, filter -> grids.of(filter, this::watch), of(type)::catchUp);
  }

  /** A type's grids, or {@code no-space}. */
  public <T> Grids<T> grids(Scope scope, Class<T> javaType) {
    ComponentType<T> type = store.types.of(javaType);
    SpatialIndex<T> index = type.hasHooks ? of(type).spatial : null;
    if (index == null) {
      throw new WeftException(
          "no-space",
          scope.subject() + " asked for the space of " + type + ", which has none.",
          "Annotate it with @Spatial, or call spatial on world.register(type).");
    }
    return index.grids();
  }

  /** Has a grid told when its filter's types come and go. Several systems may call it at once. */
  private synchronized void watch(Grid grid) {
    for (ComponentType<?> type : grid.filter.types()) {
      Rules<?> rules = hook(type);
      Grid[] more = Arrays.copyOf(rules.filtered, rules.filtered.length + 1);
      more[more.length - 1] = grid;
      rules.filtered = more;
    }
  }

  private <T> void startTracking(ComponentType<T> type, boolean validatesWrites) {
    type.rules = of(type);
    type.hasOnlySpace =
        of(type).spatial != null
            && of(type).indexes.size() == 1
            && !validatesWrites
            && !type.validatesWrites;
    type.validatesWrites |= validatesWrites;
    store.types.anyValidatesWrites |= validatesWrites;
    store.types.rulesVersion++;
    tracking =
        Arrays.stream(byType)
            .filter(rules -> rules != null && rules.type.rules != null)
            .sorted((a, b) -> a.type.compareTo(b.type))
            .toArray(Rules<?>[]::new);
    relations =
        Arrays.stream(tracking)
            .map(rules -> rules.relation())
            .filter(Objects::nonNull)
            .toArray(Relation<?>[]::new);
    listDependents();
  }

  /** An index, by a field or else the whole value, whose reading this declares. */
  public <K> Index<K> index(Scope scope, Class<?> javaType, @Nullable String field, Class<K> key) {
    ComponentType<?> type = store.types.of(javaType);
    ValueIndex<?> index = type.hasHooks ? of(type).valueIndex(field) : null;
    Class<?> actual = field == null ? javaType : type.descriptor.field(field).type();
    String subject = type + (field == null ? "" : "." + field);
    if (index == null) {
      throw new WeftException(
          "no-index",
          scope.subject() + " asked for an index of " + subject + ", which has none.",
          "Annotate it with @Indexed, or call indexed or unique on world.register(type).");
    }
    if (Reflect.boxed(actual) != Reflect.boxed(key)) {
      throw new WeftException(
          "bad-index",
          String.format(
              "The keys of %s are of type %s, not %s.", subject, actual.getName(), key.getName()),
          "Ask for an Index<" + Reflect.boxed(actual).getSimpleName() + ">.");
    }
    scope.declare(javaType, false, false);
    return new IndexReader<>(scope, of(type), index, Objects.requireNonNull(type.dirty));
  }

  /**
   * Has the value indexes refilled when next used, after rows were replaced wholesale. The
   * relationships' links are emptied if the world is; otherwise the caller restores them, as only
   * it knows their order.
   */
  public void rebuild() {
    discards.forEach(own -> own.trackAll(store));
    for (Rules<?> rules : tracking) {
      rules.outdateIndexes();
      if (rules.relation() != null && store.entities.alive == 0) {
        rules.relation().links.clear();
      }
    }
  }

  /** The target of a relationship's value, or none. */
  public <T> long target(ComponentType<T> type, Object value) {
    return Objects.requireNonNull(of(type).relation()).target(type.javaType.cast(value));
  }

  /** An index as users see it: caught up before each answer. */
  private record IndexReader<K>(Scope scope, Rules<?> rules, ValueIndex<?> index, DirtyLog dirty)
      implements Index<K> {
    private ValueIndex<?> current() {
      if (scope.splitWrites != null || dirty.isPending()) {
        scope.checkRead(rules.type);
        rules.catchUp();
      }
      return index;
    }

    @Override
    public Optional<Entity> find(K key) {
      long entity = current().first(key);
      return entity == Handles.NONE ? Optional.empty() : Optional.of(Entity.fromLong(entity));
    }

    @Override
    public List<Entity> all(K key) {
      return Handles.list(current().all(key));
    }

    @Override
    public int count(K key) {
      return current().count(key);
    }
  }
}
