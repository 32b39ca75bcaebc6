package dev.weft.benchmarks.peers;

import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Part;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Start;
import java.util.ArrayList;
import java.util.List;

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

  /** The components of an entity, by their bits in {@link Start}. */
  static List<Part> of(int serial, int components) {
    List<Part> parts = new ArrayList<>(6);
    if (Start.has(components, Start.POSITION)) {
      parts.add(position(serial));
    }
    if (Start.has(components, Start.VELOCITY)) {
      parts.add(velocity(serial));
    }
    if (Start.has(components, Start.ROTATION)) {
      parts.add(rotation(serial));
    }
    if (Start.has(components, Start.SCALE)) {
      parts.add(scale(serial));
    }
    if (Start.has(components, Start.HEALTH)) {
      parts.add(health(serial));
    }
    if (Start.has(components, Start.LIFE)) {
      parts.add(life(serial));
    }
    return parts;
  }
}
