package dev.weft.model;

import dev.weft.LinkType;
import dev.weft.Relationship.Policy;
import dev.weft.Rng;
import dev.weft.World;
import java.util.List;
import java.util.function.IntFunction;

/** A type of many-to-many link, with the policy that one episode gives it. */
record LinkKind(Class<?> type, IntFunction<Object> ofNumber, Policy policy) {
  record Likes(int n) {}

  @LinkType(onTargetDespawn = Policy.DESPAWN)
  record Needs(int n) {}

  /** Its subtypes count as one type of link, since it is registered. */
  sealed interface Holds {}

  record Grips(int n) implements Holds {}

  record Carries(int n) implements Holds {}

  static List<LinkKind> pick(Rng rng) {
    return List.of(
        new LinkKind(Likes.class, Likes::new, Policy.REMOVE),
        new LinkKind(Needs.class, Needs::new, Policy.DESPAWN),
        new LinkKind(
            Holds.class,
            n -> n % 2 == 0 ? new Grips(n) : new Carries(n),
            rng.chance(0.5) ? Policy.REFUSE : rng.pick(List.of(Policy.values()))));
  }

  void register(World world) {
    if (type == Holds.class) {
      world.registerLink(type, policy);
    }
  }

  @SuppressWarnings("unchecked") // Values only ever come from this kind's own factory.
  Class<Object> erased() {
    return (Class<Object>) type;
  }

  @Override
  public String toString() {
    return type.getSimpleName();
  }
}
