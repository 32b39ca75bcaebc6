package dev.weft.benchmarks.raw;

import static dev.weft.benchmarks.workload.Start.HEALTH;
import static dev.weft.benchmarks.workload.Start.LIFE;
import static dev.weft.benchmarks.workload.Start.POSITION;
import static dev.weft.benchmarks.workload.Start.ROTATION;
import static dev.weft.benchmarks.workload.Start.SCALE;
import static dev.weft.benchmarks.workload.Start.VELOCITY;

import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Start;

/** Arrays of a fixed capacity for entities with the same components. There are no handles. */
final class Table {
  final Vectors position;
  final Vectors velocity;
  final Vectors rotation;
  final Vectors scale;
  final float[] health;
  final int[] frames;
  final int[] serials;
  int size;
  private final int components;

  Table(int components, int capacity) {
    this.components = components;
    position = new Vectors(has(POSITION) ? capacity : 0);
    velocity = new Vectors(has(VELOCITY) ? capacity : 0);
    rotation = new Vectors(has(ROTATION) ? capacity : 0);
    scale = new Vectors(has(SCALE) ? capacity : 0);
    health = new float[has(HEALTH) ? capacity : 0];
    frames = new int[has(LIFE) ? capacity : 0];
    serials = new int[frames.length];
  }

  static Table filled(int components, int entities) {
    Table table = new Table(components, entities);
    table.fill(entities);
    return table;
  }

  boolean has(int component) {
    return Start.has(components, component);
  }

  void fill(int entities) {
    for (int serial = 0; serial < entities; serial++) {
      add(serial, 0);
    }
  }

  void add(int s, int life) {
    int row = size++;
    if (has(POSITION)) {
      position.set(row, Start.position(s, 0), Start.position(s, 1), Start.position(s, 2));
    }
    if (has(VELOCITY)) {
      velocity.set(row, Start.velocity(s, 0), Start.velocity(s, 1), Start.velocity(s, 2));
    }
    if (has(ROTATION)) {
      rotation.set(row, Start.rotation(s, 0), Start.rotation(s, 1), Start.rotation(s, 2));
    }
    if (has(SCALE)) {
      scale.set(row, Start.scale(s, 0), Start.scale(s, 1), Start.scale(s, 2));
    }
    if (has(HEALTH)) {
      health[row] = Start.health(s);
    }
    if (has(LIFE)) {
      frames[row] = life;
      serials[row] = s;
    }
  }

  /** Moves the last row into the gap. */
  void remove(int row) {
    int last = --size;
    if (has(POSITION)) {
      position.move(last, row);
    }
    if (has(VELOCITY)) {
      velocity.move(last, row);
    }
    if (has(ROTATION)) {
      rotation.move(last, row);
    }
    if (has(SCALE)) {
      scale.move(last, row);
    }
    if (has(HEALTH)) {
      health[row] = health[last];
    }
    if (has(LIFE)) {
      frames[row] = frames[last];
      serials[row] = serials[last];
    }
  }

  /** The headline loop. */
  void move() {
    float[] x = position.x;
    float[] y = position.y;
    float[] z = position.z;
    float[] dx = velocity.x;
    float[] dy = velocity.y;
    float[] dz = velocity.z;
    for (int i = 0, n = size; i < n; i++) {
      x[i] += dx[i];
      y[i] += dy[i];
      z[i] += dz[i];
    }
  }

  /** The twelve arrays of the four components. */
  float[][] columns() {
    return new float[][] {
      position.x, position.y, position.z, velocity.x, velocity.y, velocity.z,
      rotation.x, rotation.y, rotation.z, scale.x, scale.y, scale.z
    };
  }

  void digest(Digest digest) {
    digest(digest, POSITION, position);
    digest(digest, VELOCITY, velocity);
    digest(digest, ROTATION, rotation);
    digest(digest, SCALE, scale);
    for (int i = 0; has(HEALTH) && i < size; i++) {
      digest.health(health[i]);
    }
    for (int i = 0; has(LIFE) && i < size; i++) {
      digest.life(frames[i], serials[i]);
    }
  }

  private void digest(Digest digest, int component, Vectors values) {
    for (int i = 0; has(component) && i < size; i++) {
      digest.vector(component, values.x[i], values.y[i], values.z[i]);
    }
  }
}
