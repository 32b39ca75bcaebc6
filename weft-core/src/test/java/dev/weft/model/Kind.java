package dev.weft.model;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Registration;
import dev.weft.Relationship.Policy;
import dev.weft.Rng;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.behaviour.Parts.ColumnA;
import dev.weft.behaviour.Parts.ColumnB;
import dev.weft.behaviour.Parts.ColumnC;
import dev.weft.behaviour.Parts.ColumnLink;
import dev.weft.behaviour.Parts.ColumnTag;
import dev.weft.behaviour.Parts.Link;
import dev.weft.behaviour.Parts.Num;
import dev.weft.behaviour.Parts.ObjectA;
import dev.weft.behaviour.Parts.ObjectB;
import dev.weft.behaviour.Parts.ObjectLink;
import dev.weft.behaviour.Parts.ObjectTag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A component type, with the options that one episode gives it. */
final class Kind {
  static final int DEFAULT_NUMBER = 7;

  final Class<Object> type;
  boolean sparse;
  boolean indexed;
  boolean unique;
  boolean observed;
  boolean discards;
  boolean oneToOne;
  @Nullable Policy policy;
  @Nullable Kind required;

  /** What this kind's observers insert when it is added, and remove when it is removed. */
  @Nullable Kind echo;

  private final @Nullable IntFunction<Object> ofNumber;
  private final @Nullable Function<Entity, Object> ofTarget;

  @SuppressWarnings("unchecked") // Values only ever come from this kind's own factory.
  private Kind(Class<?> type, IntFunction<Object> ofNumber, Function<Entity, Object> ofTarget) {
    this.type = (Class<Object>) type;
    this.ofNumber = ofNumber;
    this.ofTarget = ofTarget;
  }

  /** Picks each type's options. A plain world has no rule, and its own paths. */
  static List<Kind> pick(Rng rng, boolean plain) {
    List<Kind> numbers =
        List.of(
            new Kind(ColumnA.class, ColumnA::of, null),
            new Kind(ColumnB.class, ColumnB::new, null),
            new Kind(ColumnC.class, ColumnC::new, null),
            new Kind(ObjectA.class, ObjectA::new, null),
            new Kind(ObjectB.class, ObjectB::new, null));
    List<Kind> kinds = new ArrayList<>(numbers);
    kinds.add(new Kind(ColumnTag.class, n -> new ColumnTag(), null));
    kinds.add(new Kind(ObjectTag.class, n -> new ObjectTag(), null));
    kinds.add(new Kind(ColumnLink.class, null, ColumnLink::new));
    kinds.add(new Kind(ObjectLink.class, null, ObjectLink::new));
    kinds.add(new Kind(Shape.class, Shape::of, null));
    kinds.add(new Kind(Body.class, Body::of, null));
    kinds.forEach(kind -> kind.sparse = rng.chance(0.4));
    kinds.add(new Kind(Disabled.class, n -> new Disabled(), null));
    if (!plain) {
      boolean anyDiscards = rng.chance(0.6);
      kinds.forEach(kind -> kind.pickRules(rng, anyDiscards));
      List<Kind> repeatable = numbers.stream().filter(kind -> !kind.unique).toList();
      for (Kind kind : kinds) {
        if (!repeatable.isEmpty() && rng.chance(0.15)) {
          kind.required = rng.pick(repeatable);
        }
      }
      if (!repeatable.isEmpty()) {
        rng.pick(kinds).echo = rng.pick(repeatable);
      }
      Kind childOf = new Kind(ChildOf.class, null, ChildOf::new);
      childOf.policy = Policy.DESPAWN;
      kinds.addAll(List.of(childOf, new Kind(Name.class, n -> new Name("n" + n % 3), null)));
      kinds.forEach(kind -> kind.observed = kind.echo != null || rng.chance(0.3));
    }
    return kinds;
  }

  private void pickRules(Rng rng, boolean anyDiscards) {
    // A type with a discard action is only written whole, and ColumnB is written through views.
    discards = anyDiscards && !is(ColumnB.class) && (is(Body.class) || rng.chance(0.3));
    if (isLink()) {
      policy = rng.pick(List.of(Policy.values()));
      oneToOne = rng.chance(0.25);
    } else if (isNumber() && rng.chance(0.5)) {
      indexed = true;
      unique = rng.chance(0.3);
    }
  }

  void register(World world, Consumer<Object> release) {
    if (is(ChildOf.class) || is(Name.class)) {
      return;
    }
    Registration<Object> registration = world.register(type);
    if (!is(Disabled.class)) {
      registration.storage(sparse ? Storage.SPARSE : Storage.TABLE);
    }
    if (oneToOne) {
      registration.oneToOne(policy);
    } else if (policy != null) {
      registration.relationship(policy);
    }
    if (unique) {
      registration.unique("n");
    } else if (indexed) {
      registration.indexed("n");
    }
    if (required != null) {
      registration.requires(required.type, () -> required.of(DEFAULT_NUMBER));
    }
    if (discards) {
      registration.onDiscard(release);
    }
  }

  boolean is(Class<?> other) {
    return type == other;
  }

  boolean isLink() {
    return ofTarget != null;
  }

  boolean isNumber() {
    return Num.class.isAssignableFrom(type);
  }

  Object of(int number) {
    return ofNumber.apply(number);
  }

  Object to(@Nullable Entity target) {
    return ofTarget.apply(target);
  }

  static @Nullable Entity target(@Nullable Object value) {
    if (value instanceof ChildOf child) {
      return child.parent();
    }
    return value instanceof Link link ? link.target() : null;
  }

  @Override
  public String toString() {
    return type.getSimpleName();
  }
}
