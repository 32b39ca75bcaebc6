package dev.weft.benchmarks.raw;

import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The mixed frame on arrays: each system makes its own pass, as it must in a library. */
final class RawFrame {
  private final Table[] byComponents = new Table[64];
  private final List<Table> tables = new ArrayList<>();
  private final int[] died;
  private final int entities;
  private int deaths;
  private long total;

  RawFrame(int entities) {
    this.entities = entities;
    died = new int[entities];
    for (int serial = 0; serial < entities; serial++) {
      spawn(serial, Start.frames(serial));
    }
  }

  void run() {
    deaths = 0;
    each(Start.VELOCITY, RawFrame::fall);
    each(Start.VELOCITY, RawFrame::drag);
    each(Start.POSITION, t -> advance(t.position, t.velocity, t.size));
    each(Start.POSITION, RawFrame::bounce);
    each(Start.POSITION, RawFrame::wrap);
    each(Start.ROTATION, t -> advance(t.rotation, t.velocity, t.size));
    each(Start.SCALE, RawFrame::grow);
    each(Start.HEALTH, RawFrame::heal);
    each(Start.HEALTH, RawFrame::burn);
    each(Start.LIFE, this::age);
    for (int i = 0; i < deaths; i++) {
      spawn(died[i] + entities, Rules.LIFETIME);
    }
    for (int i = 0; i < deaths; i++) {
      total += died[i];
    }
  }

  void digest(Digest digest) {
    tables.forEach(table -> table.digest(digest));
    digest.total(total);
  }

  private void spawn(int serial, int frames) {
    int components = Start.mixed(serial);
    if (byComponents[components] == null) {
      byComponents[components] = new Table(components, entities);
      tables.add(byComponents[components]);
    }
    byComponents[components].add(serial, frames);
  }

  private void each(int component, Consumer<Table> system) {
    for (int i = 0; i < tables.size(); i++) {
      if (tables.get(i).has(component)) {
        system.accept(tables.get(i));
      }
    }
  }

  private static void fall(Table t) {
    float[] dy = t.velocity.y;
    for (int i = 0, n = t.size; i < n; i++) {
      dy[i] = Rules.fall(dy[i]);
    }
  }

  private static void drag(Table t) {
    Vectors v = t.velocity;
    for (int i = 0, n = t.size; i < n; i++) {
      v.set(i, Rules.drag(v.x[i]), Rules.drag(v.y[i]), Rules.drag(v.z[i]));
    }
  }

  private static void advance(Vectors p, Vectors v, int size) {
    for (int i = 0; i < size; i++) {
      p.x[i] = Rules.advance(p.x[i], v.x[i]);
      p.y[i] = Rules.advance(p.y[i], v.y[i]);
      p.z[i] = Rules.advance(p.z[i], v.z[i]);
    }
  }

  private static void bounce(Table t) {
    float[] y = t.position.y;
    float[] dy = t.velocity.y;
    for (int i = 0, n = t.size; i < n; i++) {
      if (y[i] < 0) {
        y[i] = -y[i];
        dy[i] = -dy[i];
      }
    }
  }

  private static void wrap(Table t) {
    float[] x = t.position.x;
    for (int i = 0, n = t.size; i < n; i++) {
      x[i] = Rules.wrap(x[i]);
    }
  }

  private static void grow(Table t) {
    Vectors s = t.scale;
    for (int i = 0, n = t.size; i < n; i++) {
      s.set(i, Rules.grow(s.x[i]), Rules.grow(s.y[i]), Rules.grow(s.z[i]));
    }
  }

  private static void heal(Table t) {
    for (int i = 0, n = t.size; i < n; i++) {
      t.health[i] = Rules.heal(t.health[i]);
    }
  }

  private static void burn(Table t) {
    for (int i = 0, n = t.size; i < n; i++) {
      t.health[i] = Rules.burn(t.health[i], t.position.y[i]);
    }
  }

  private void age(Table t) {
    // Backwards, so that the row which fills a gap has had its turn.
    for (int i = t.size - 1; i >= 0; i--) {
      if (--t.frames[i] == 0) {
        died[deaths++] = t.serials[i];
        t.remove(i);
      }
    }
  }
}
