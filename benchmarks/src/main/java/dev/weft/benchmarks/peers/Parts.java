package dev.weft.benchmarks.peers;

import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Part;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Start;

/** New components, for the peers that are handed objects. */
final class Parts {
  private Parts() {}

  static Position position(int serial) {
    Position made = new Position();
    made.start(serial);
    return made;
  }

  static Velocity velocity(int serial) {
    Velocity made = new Velocity();
    made.start(serial);
    return made;
  }

  static Rotation rotation(int serial) {
    Rotation made = new Rotation();
    made.start(serial);
    return made;
  }

  static Scale scale(int serial) {
    Scale made = new Scale();
    made.start(serial);
    return made;
  }

  static Health health(int serial) {
    Health made = new Health();
    made.start(serial);
    return made;
  }

  static Life life(int serial) {
    Life made = new Life();
    made.start(serial);
    return made;
  }

  /** A component, by its bit in {@link Start}. */
  static Part one(int serial, int component) {
    return switch (component) {
      case Start.POSITION -> position(serial);
      case Start.VELOCITY -> velocity(serial);
      case Start.ROTATION -> rotation(serial);
      case Start.SCALE -> scale(serial);
      case Start.HEALTH -> health(serial);
      default -> life(serial);
    };
  }

  /** The components of an entity, by their bits. */
  static Object[] of(int serial, int components) {
    Object[] parts = new Object[Integer.bitCount(components)];
    for (int i = 0, rest = components; rest != 0; i++, rest &= rest - 1) {
      parts[i] = one(serial, Integer.lowestOneBit(rest));
    }
    return parts;
  }
}
