package dev.weft.internal.change;

import dev.weft.Entity;
import dev.weft.internal.access.Hierarchy;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.ChangeValidator;
import dev.weft.internal.rules.Relation;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.rules.Rules;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Copier;
import dev.weft.internal.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies an entity with its descendants. Everything is copied and checked before any is spawned.
 *
 * <p>A component with no rules, whose fields are plain values, is copied from array to array and
 * has null as its value in the clone's {@link ChangeSet}. That makes no garbage. Any other goes
 * through a {@link Copier}.
 */
public final class Cloner {
  /** The sets of a larger tree are not kept for the next clone. */
  private static final int MOST_KEPT = 64;

  private final Store store;
  private final Guard guard;
  private final RuleRegistry rules;
  private final Hierarchy hierarchy;
  private final Spawner spawner;
  private final Values values;
  private final Entities entities;
  private final LongList originals = new LongList();
  private final IntList open = new IntList();

  /** The links from the originals, and once they are copied, from the clones. */
  private final List<StoredLink> ownLinks = new ArrayList<>();

  // For each of the originals.
  private long[] handles = new long[0];
  private ChangeSet[] clones = new ChangeSet[0];
  private SpawnPlan[] plans = new SpawnPlan[0];

  /** By table id: the plan that an entity of that table was last cloned with. */
  private @Nullable SpawnPlan[] byTable = new SpawnPlan[0];

  private int epoch;

  public Cloner(Store store, Guard guard, RuleRegistry rules, Spawner spawner, Values values) {
    this.store = store;
    this.guard = guard;
    this.rules = rules;
    hierarchy = new Hierarchy(store);
    this.spawner = spawner;
    this.values = values;
    entities = store.entities;
  }

  /** Returns the copy of the root. */
  public long cloneTree(long root) {
    guard.structure("clone", null, root);
    if (!entities.isAlive(root)) {
      throw Handles.dead(root, "clone it");
    }
    originals.clear();
    open.clear();
    originals.add(root);
    hierarchy.addDescendants(root, originals, open);
    int count = originals.size();
    entities.expect(count);
    makeRoom(count);
    long copy = entities.upcoming(count, handles)[0];
    try {
      Map<Entity, Entity> cloneOf = prepare();
      for (int i = 0; i < count; i++) {
        place(originals.get(i), plans[i], clones[i]);
      }
      attachInOrder(cloneOf);
      rules.links.addAll(ownLinks);
      spawner.completeTogether(plans, clones, handles, count);
    } finally {
      ownLinks.clear();
      for (int i = 0; i < count; i++) {
        clones[i].close();
      }
      if (count > MOST_KEPT) {
        clones = new ChangeSet[0];
      }
    }
    guard.settle();
    return copy;
  }

  private void makeRoom(int count) {
    if (clones.length < count) {
      ChangeSet[] more = new ChangeSet[count];
      Arrays.setAll(more, i -> new ChangeSet());
      handles = new long[count];
      plans = new SpawnPlan[count];
      clones = more;
    }
  }

  /**
   * Fills the sets and finds the plans. Returns each original's clone, if any value needed that.
   */
  private Map<Entity, Entity> prepare() {
    guard.loops++; // Users' constructors and copiers must not change the structure.
    try {
      boolean anyValues = false;
      for (int i = 0; i < originals.size(); i++) {
        anyValues |= read(originals.get(i), clones[i]);
      }
      Map<Entity, Entity> cloneOf = anyValues || !ownLinks.isEmpty() ? copyValues() : Map.of();
      ChangeValidator validator = null;
      for (int i = 0; i < originals.size(); i++) {
        addTransientDefaults(originals.get(i), clones[i]);
        validator = check(clones[i], validator);
        plans[i] = plan(entities.table(originals.get(i)), clones[i]);
      }
      return cloneOf;
    } finally {
      guard.loops--;
    }
  }

  /** Returns whether it has read any value. */
  private boolean read(long original, ChangeSet clone) {
    boolean anyValues = false;
    List<ComponentType<?>> types = store.typesOf(original);
    for (int i = 0; i < types.size(); i++) {
      ComponentType<?> type = types.get(i);
      if (!store.types.isTransient(type.javaType)) {
        boolean plain = isPlain(type);
        clone.append(type, plain ? null : store.get(original, type));
        anyValues |= !plain;
      }
    }
    if (rules.links.sets().length > 0) {
      rules.links.from(original).stream()
          .filter(link -> !store.types.isTransient(link.type()))
          .forEach(ownLinks::add);
    }
    return anyValues;
  }

  private boolean isPlain(ComponentType<?> type) {
    boolean plain = !type.hasHooks && !values.hasCopier(type.javaType);
    List<Lane> lanes = type.prototype.lanes;
    for (int i = 0; plain && i < lanes.size(); i++) {
      plain =
          switch (lanes.get(i).kind()) {
            case PRIMITIVE, ENUM -> true;
            case NESTED -> !values.hasCopier(lanes.get(i).type());
            case REFERENCE -> lanes.get(i).type() == String.class;
            case ENTITY -> false;
          };
    }
    return plain;
  }

  private Map<Entity, Entity> copyValues() {
    Map<Entity, Entity> cloneOf = new HashMap<>();
    for (int i = 0; i < originals.size(); i++) {
      cloneOf.put(Entity.fromLong(originals.get(i)), Entity.fromLong(handles[i]));
    }
    UnaryOperator<Entity> remap = entity -> cloneOf.getOrDefault(entity, entity);
    if (!ownLinks.isEmpty()) {
      List<StoredLink> copied =
          Copier.run(
              values,
              remap,
              Map.of(),
              copier ->
                  ownLinks.stream()
                      .map(link -> link.mapped(remap, copier::copy))
                      .collect(Unmodifiable.list()));
      ownLinks.clear();
      ownLinks.addAll(copied);
    }
    List<@Nullable Object[]> copies =
        Copier.run(
            values,
            remap,
            Map.of(),
            copier ->
                Arrays.stream(clones, 0, originals.size())
                    .map(c -> copy(c, copier))
                    .collect(Unmodifiable.list()));
    for (int i = 0; i < originals.size(); i++) {
      System.arraycopy(copies.get(i), 0, clones[i].values, 0, clones[i].size());
    }
    return cloneOf;
  }

  private static @Nullable Object[] copy(ChangeSet clone, Copier copier) {
    @Nullable Object[] copies = new Object[clone.size()];
    for (int at = 0; at < copies.length; at++) {
      Object value = clone.values[at];
      copies[at] = value == null ? null : copier.copy(value, "The component " + clone.type(at));
    }
    return copies;
  }

  // The clone lacks a required component that the original lacks. A transient one is not copied, so
  // it gets its default.
  private void addTransientDefaults(long original, ChangeSet clone) {
    for (int at = 0; at < clone.size(); at++) {
      List<Rules.Requirement> requirements = rules.requirements(clone.type(at));
      for (int i = 0; i < requirements.size(); i++) {
        ComponentType<?> type = store.types.use(requirements.get(i).type());
        if (clone.indexOf(type) < 0 && store.has(original, type)) {
          clone.append(type, type.checked(requirements.get(i).value().get()));
        }
      }
    }
  }

  /** Makes the validator only if some value needs it, so that a plain clone makes no garbage. */
  private @Nullable ChangeValidator check(ChangeSet clone, @Nullable ChangeValidator known) {
    ChangeValidator validator = known;
    for (int at = 0; at < clone.size(); at++) {
      Object value = clone.values[at];
      if (value != null && clone.type(at).validatesWrites) {
        if (validator == null) {
          // A target that is not alive is another of the clones.
          validator = new ChangeValidator(store, rules, target -> !entities.isAlive(target));
        }
        validator.check(Handles.NONE, clone.type(at), value);
      }
    }
    return validator;
  }

  private SpawnPlan plan(int table, ChangeSet clone) {
    if (table >= byTable.length || epoch != store.tables.epoch) {
      byTable = new SpawnPlan[Capacity.atLeast(table + 1)];
      epoch = store.tables.epoch;
    }
    SpawnPlan plan = byTable[table];
    if (plan == null || !plan.fits(clone, rules.version())) {
      plan = new SpawnPlan(store, rules, clone.types(), false);
      byTable[table] = plan;
    }
    return plan;
  }

  private void place(long original, SpawnPlan plan, ChangeSet clone) {
    plan.reserve(1);
    int table = entities.table(original);
    for (int at = 0; at < clone.size(); at++) {
      if (clone.values[at] == null) {
        ComponentType<?> type = clone.type(at);
        plan.columns[at].copyNext(type.cells(table), type.row(original, table, entities));
      }
    }
    spawner.place(plan, clone.values, 0, Handles.NONE);
  }

  /**
   * Links the clones that point at other clones, in the order in which the originals were linked.
   */
  private void attachInOrder(Map<Entity, Entity> cloneOf) {
    for (Relation<?> relation : rules.relations()) {
      SourceLists links = relation.links;
      for (int i = 0; i < cloneOf.size(); i++) {
        for (int at = links.first(Handles.index(originals.get(i))); at >= 0; at = links.next(at)) {
          Entity source = cloneOf.get(Entity.fromLong(entities.at(at)));
          if (source != null) {
            relation.trackStored(source.toLong());
          }
        }
      }
    }
  }
}
