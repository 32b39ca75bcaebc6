package dev.weft.benchmarks.peers;

import com.artemis.PooledComponent;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import java.util.List;

/**
 * The mutable objects that all the peers keep, and what the systems do to one of them. The
 * supertypes that artemis-odb and Ashley ask for have no fields, so they cost the others nothing.
 */
public final class Components {
  /** In the order of their bits in {@link Start}. */
  static final List<Class<? extends Part>> TYPES =
      List.of(
          Position.class, Velocity.class, Rotation.class, Scale.class, Life.class, Health.class);

  private Components() {}

  public abstract static class Part extends PooledComponent
      implements com.badlogic.ashley.core.Component {
    /** Takes the values that the entity with this serial number starts with. */
    public abstract void start(int serial);

    public abstract void digest(Digest digest);

    // Every use calls start, which writes each field.
    @Override
    protected final void reset() {}
  }

  public abstract static class Vector extends Part {
    public float x;
    public float y;
    public float z;

    final void set(float newX, float newY, float newZ) {
      x = newX;
      y = newY;
      z = newZ;
    }

    public final void advance(Velocity v) {
      set(Rules.advance(x, v.x), Rules.advance(y, v.y), Rules.advance(z, v.z));
    }
  }

  public static class Position extends Vector {
    @Override
    public final void start(int serial) {
      set(Start.position(serial, 0), Start.position(serial, 1), Start.position(serial, 2));
    }

    public final void add(Velocity v) {
      set(x + v.x, y + v.y, z + v.z);
    }

    public final void bounce(Velocity v) {
      if (y < 0) {
        y = -y;
        v.y = -v.y;
      }
    }

    public final void wrap() {
      x = Rules.wrap(x);
    }

    @Override
    public final void digest(Digest digest) {
      digest.vector(Start.POSITION, x, y, z);
    }
  }

  public static class Velocity extends Vector {
    @Override
    public final void start(int serial) {
      set(Start.velocity(serial, 0), Start.velocity(serial, 1), Start.velocity(serial, 2));
    }

    public final void fall() {
      y = Rules.fall(y);
    }

    public final void drag() {
      set(Rules.drag(x), Rules.drag(y), Rules.drag(z));
    }

    @Override
    public final void digest(Digest digest) {
      digest.vector(Start.VELOCITY, x, y, z);
    }
  }

  public static class Rotation extends Vector {
    @Override
    public final void start(int serial) {
      set(Start.rotation(serial, 0), Start.rotation(serial, 1), Start.rotation(serial, 2));
    }

    @Override
    public final void digest(Digest digest) {
      digest.vector(Start.ROTATION, x, y, z);
    }
  }

  public static class Scale extends Vector {
    @Override
    public final void start(int serial) {
      set(Start.scale(serial, 0), Start.scale(serial, 1), Start.scale(serial, 2));
    }

    public final void grow() {
      set(Rules.grow(x), Rules.grow(y), Rules.grow(z));
    }

    @Override
    public final void digest(Digest digest) {
      digest.vector(Start.SCALE, x, y, z);
    }
  }

  public static class Health extends Part {
    public float value;

    @Override
    public final void start(int serial) {
      value = Start.health(serial);
    }

    public final void heal() {
      value = Rules.heal(value);
    }

    public final void burn(Position p) {
      value = Rules.burn(value, p.y);
    }

    @Override
    public final void digest(Digest digest) {
      digest.health(value);
    }
  }

  public static class Life extends Part {
    public int frames;
    public int serial;

    @Override
    public final void start(int serial) {
      this.serial = serial;
      frames = Start.frames(serial);
    }

    @Override
    public final void digest(Digest digest) {
      digest.life(frames, serial);
    }
  }
}
