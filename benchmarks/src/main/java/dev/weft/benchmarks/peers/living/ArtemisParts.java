package dev.weft.benchmarks.peers.living;

import com.artemis.PooledComponent;
import java.util.List;

/** The living world's components in artemis-odb, which makes them by reflection and pools them. */
public final class ArtemisParts {
  /** Needs no reset, because whoever adds a component sets all its fields. */
  public abstract static class Part extends PooledComponent {
    @Override
    protected void reset() {}
  }

  public static final class Position extends Part {
    float x;
    float y;
    float z;
  }

  public static final class Velocity extends Part {
    float x;
    float y;
    float z;
  }

  public static final class Vitals extends Part {
    int points;
    double armour;
  }

  public static final class Identity extends Part {
    long id;
    String name = "";
  }

  public static final class Target extends Part {
    int leader;
  }

  public static final class Status extends Part {
    int frames;
  }

  public static final class Tile extends Part {
    int x;
    int y;
  }

  public static final class Sprite extends Part {
    int image;
  }

  public static final class Bullet extends Part {
    int frames;
  }

  public static final class Brain extends Part {
    int thoughts;
    double mood;
  }

  public static final class Child extends Part {
    int parent;

    /** The last frame in which the entity was placed. */
    int placed;
  }

  public static final class M0 extends Part {}

  public static final class M1 extends Part {}

  public static final class M2 extends Part {}

  public static final class M3 extends Part {}

  public static final class M4 extends Part {}

  public static final class M5 extends Part {}

  public static final class M6 extends Part {}

  public static final class M7 extends Part {}

  static final List<Class<? extends Part>> MARKERS =
      List.of(M0.class, M1.class, M2.class, M3.class, M4.class, M5.class, M6.class, M7.class);

  private ArtemisParts() {}
}
