package replay;

import dev.weft.Bundle;
import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Name;
import dev.weft.Relationship;
import dev.weft.Requires;
import dev.weft.Storage;
import dev.weft.Transient;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Components of every storage, field type and rule, and the events and bundles beside them. */
final class Parts {
  private Parts() {}

  enum Kind {
    RED,
    GREEN,
    BLUE
  }

  record Inner(int a, float b, @Nullable Kind kind) {}

  @Component
  record Pos(float x, float y) {}

  @Component
  record Vel(float dx, float dy) {}

  @Component
  record Hp(int points) {}

  @Component
  record Rank(double key) {}

  @Component
  record Every(
      boolean z,
      byte b,
      short s,
      char c,
      int i,
      long l,
      float f,
      double d,
      @Nullable Entity e,
      @Nullable Kind kind,
      @Nullable String text,
      @Nullable Inner inner,
      @Nullable Integer boxed,
      List<Integer> list) {}

  @Component
  record Level(int n) {
    Level {
      if (n < 0) {
        throw new Planned();
      }
    }
  }

  @Component
  record A() {}

  @Component
  record B() {}

  @Component
  record C() {}

  @Component
  record D() {}

  @Component(storage = Storage.SPARSE)
  record Burn(int turns, double heat) {}

  @Component(storage = Storage.SPARSE)
  record Stun() {}

  @Component
  @Transient
  record Sprite(int frame) {}

  // These are held as objects.
  record Label(String text) {}

  record Note(int n) {}

  record Guards(Entity ward) {}

  record Badge(int n) {}

  enum Mood {
    CALM,
    ANGRY,
    AFRAID
  }

  @Component
  sealed interface Shape permits Circle, Box {}

  record Circle(float radius) implements Shape {}

  record Box(int side) implements Shape {}

  static final class Bag {
    int coins;

    Bag(int coins) {
      this.coins = coins;
    }

    @Override
    public String toString() {
      return "Bag " + coins;
    }
  }

  @Component
  record Offset(float x) {}

  @Component
  record Placed(float x) {}

  @Component
  record Depth(int n) {}

  @Component
  @Relationship
  record Follows(@Nullable Entity target, int slot) {}

  @Component
  @Relationship(onTargetDespawn = Relationship.Policy.DESPAWN)
  record OwnedBy(Entity owner) {}

  @Component
  @Relationship(onTargetDespawn = Relationship.Policy.REFUSE)
  record Anchor(Entity ground) {}

  @Component
  @Relationship(oneToOne = true)
  record Rides(Entity mount) {}

  @Component(storage = Storage.SPARSE)
  @Relationship
  record Watches(Entity target) {}

  @Component
  @Indexed
  record Tile(int x, int y) {}

  @Component
  record Team(@Indexed int id, int score) {}

  @Component(storage = Storage.SPARSE)
  record Zone(@Indexed int id) {}

  @Component
  record Serial(@Indexed(unique = true) long id, int ping) {}

  @Component
  @Indexed(unique = true)
  record Login(String name) {}

  @Component
  record Keys(
      @Indexed boolean z,
      @Indexed byte b,
      @Indexed short s,
      @Indexed char c,
      @Indexed int i,
      @Indexed long l,
      @Indexed float f,
      @Indexed double d,
      @Indexed @Nullable Entity e,
      @Indexed @Nullable Kind kind,
      @Indexed @Nullable String text,
      @Indexed @Nullable Inner inner) {}

  @Component
  @Requires(Vel.class)
  record Engine(float power) {}

  @Component
  @Requires({Engine.class, Hp.class, Burn.class, Team.class})
  record Ship(int crew) {}

  record Body(Pos pos, Vel vel) implements Bundle {}

  record Unit(Body body, Hp hp, Tile tile, Stun stun) implements Bundle {}

  record Hit(Entity target, int damage) {}

  record Alarm(int n) {}

  record Poke(int strength) {}

  record Score(long points) {}

  enum Screen {
    TOWN,
    FIELD
  }

  /** What a body, an observer or a constructor throws on purpose. */
  static final class Planned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Planned() {
      super("planned", null, true, false);
    }
  }

  static final List<Class<?>> MARKERS = List.of(A.class, B.class, C.class, D.class);
  static final List<Class<?>> SPARSE =
      List.of(Burn.class, Stun.class, Note.class, Zone.class, Sprite.class);
  static final List<Class<?>> LINKS =
      List.of(
          ChildOf.class, Follows.class, OwnedBy.class, Rides.class, Watches.class, Guards.class);
  static final List<Class<?>> UNIQUE = List.of(Serial.class, Login.class, Badge.class);

  /** The types that any entity can be given at any time. */
  static final List<Class<?>> FREE =
      List.of(
          Pos.class,
          Vel.class,
          Hp.class,
          Rank.class,
          Every.class,
          Level.class,
          A.class,
          B.class,
          C.class,
          D.class,
          Burn.class,
          Stun.class,
          Sprite.class,
          Label.class,
          Note.class,
          Mood.class,
          Shape.class,
          Bag.class,
          Offset.class,
          Placed.class,
          Depth.class,
          Tile.class,
          Team.class,
          Zone.class,
          Keys.class,
          Engine.class,
          Ship.class,
          Name.class,
          Disabled.class);

  static final List<Class<?>> ALL = Stream.of(FREE, LINKS, UNIQUE).flatMap(List::stream).toList();
}
