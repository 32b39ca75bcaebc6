package dev.weft.benchmarks.models;

import dev.weft.Rng;
import dev.weft.examples.models.Flocking;
import dev.weft.examples.models.Heading;
import dev.weft.examples.models.Torus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sim.engine.Sequence;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.continuous.Continuous2D;
import sim.util.Bag;
import sim.util.Double2D;

/** Birds in a {@code Continuous2D}. All steer, and then all fly. */
final class MasonFlocking implements Simulation {
  private final SimState state;
  private final Torus torus;
  private final Continuous2D sky;
  private final List<Bird> birds = new ArrayList<>();
  private final Mates mates = new Mates();
  private final Bag found = new Bag();

  private final class Bird {
    final double[] course = new double[2];
    Double2D place;
    double headingX;
    double headingY;

    Bird(Double2D place, Heading heading) {
      this.place = place;
      headingX = heading.x();
      headingY = heading.y();
      sky.setObjectLocation(this, place);
    }

    // The "exactly" version would look each bird's place up in a map, and the birds have their own.
    void steer() {
      sky.getNeighborsWithinDistance(place, Mates.VISION, true, false, found);
      for (int i = 0; i < found.numObjs; i++) {
        Bird other = (Bird) found.objs[i];
        double dx = sky.tdx(other.place.x, place.x);
        double dy = sky.tdy(other.place.y, place.y);
        if (dx * dx + dy * dy <= Mates.VISION * Mates.VISION && !other.equals(this)) {
          mates.see(dx, dy, other.headingX, other.headingY);
        }
      }
      mates.steer(headingX, headingY, course, 0);
    }

    void fly() {
      headingX = course[0];
      headingY = course[1];
      place = new Double2D(torus.wrap(place.x + headingX), torus.wrap(place.y + headingY));
      sky.setObjectLocation(this, place);
    }
  }

  MasonFlocking(int agents, long seed) {
    state = new SimState(seed);
    state.start();
    torus = Flocking.sky(agents);
    int side = torus.side();
    sky = new Continuous2D(2 * Mates.VISION, side, side);
    Rng rng = new Rng(seed);
    for (int i = 0; i < agents; i++) {
      Double2D place = new Double2D(rng.nextDouble(0, side), rng.nextDouble(0, side));
      birds.add(new Bird(place, Heading.of(rng.nextDouble(0, 360))));
    }
    state.schedule.scheduleRepeating(each(bird -> unused -> bird.steer()), 0, 1);
    state.schedule.scheduleRepeating(each(bird -> unused -> bird.fly()), 1, 1);
  }

  private Sequence each(Function<Bird, Steppable> action) {
    return new Sequence(birds.stream().map(action).toArray(Steppable[]::new));
  }

  @Override
  public void step() {
    state.schedule.step(state);
  }

  @Override
  public double[] measure() {
    double x = birds.stream().mapToDouble(bird -> bird.headingX).sum();
    double y = birds.stream().mapToDouble(bird -> bird.headingY).sum();
    return new double[] {Math.hypot(x, y) / birds.size()};
  }
}
