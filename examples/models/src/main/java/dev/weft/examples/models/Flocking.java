package dev.weft.examples.models;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Lookup;
import dev.weft.Neighbours;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Space;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.processor.model.Parameter;
import java.util.List;

/**
 * Reynolds's boids, with the rules of NetLogo's "Flocking". A bird turns away from one that is too
 * close. Otherwise it aligns with those that it sees, and turns towards them.
 */
public final class Flocking implements Model {
  /** The most that a bird turns to separate. */
  public static final Heading SEPARATE = Heading.of(1.5);

  /** The most that it turns to align. */
  public static final Heading ALIGN = Heading.of(5);

  /** The most that it turns to cohere. */
  public static final Heading COHERE = Heading.of(3);

  @Component
  record Place(double x, double y) {}

  /** The next heading waits here, so that every bird sees the others' old ones. */
  @Component
  record Course(double x, double y) {}

  record Vision(double radius) {}

  @Row
  interface Bird {
    Heading heading();
  }

  @EcsSystem(parallel = true)
  static void steer(
      PlaceRef place,
      HeadingRef heading,
      CourseMut course,
      Space<Place> sky,
      Lookup<Heading> headings,
      Res<Vision> vision) {
    long self = place.entity().toLong();
    double alongX = 0;
    double alongY = 0;
    double towardsX = 0;
    double towardsY = 0;
    double least = 1; // The minimum separation.
    long tooClose = self;
    for (Neighbours mate = sky.around(place.x(), place.y(), vision.get().radius()); mate.next(); ) {
      if (mate.handle() != self) {
        Heading its = headings.get(mate.handle());
        double distance = Math.sqrt(mate.dx() * mate.dx() + mate.dy() * mate.dy());
        alongX += its.x();
        alongY += its.y();
        towardsX += mate.dx() / distance;
        towardsY += mate.dy() / distance;
        if (distance < least) {
          least = distance;
          tooClose = mate.handle();
        }
      }
    }
    if (tooClose != self) {
      Heading its = headings.get(tooClose);
      Heading away = heading.get().awayFrom(its.x(), its.y(), SEPARATE);
      course.set(new Course(away.x(), away.y()));
    } else {
      Heading turned =
          heading.get().towards(alongX, alongY, ALIGN).towards(towardsX, towardsY, COHERE);
      course.set(new Course(turned.x(), turned.y()));
    }
  }

  @EcsSystem(parallel = true)
  static Heading fly(PlaceMut place, Course course, Res<Torus> sky) {
    place.x(sky.get().wrap(place.x() + course.x()));
    place.y(sky.get().wrap(place.y() + course.y()));
    return new Heading(course.x(), course.y());
  }

  /** The sky for so many birds. */
  public static Torus sky(int agents) {
    return Torus.scaled(agents, 300, 71);
  }

  @Override
  public App create(int agents, double vision, long seed) {
    App app = new App();
    SystemDef tidy = Systems.exclusive("tidy", world -> world.sortBySpace(Place.class));
    app.add(
        Phase.FIXED,
        Systems.chain(
            tidy.every(20 * app.time().step()), FlockingSystems.steer(), FlockingSystems.fly()));
    World world = app.world();
    Rng rng = new Rng(seed);
    int side = sky(agents).side();
    world.register(Place.class).spatialWrapping(Math.max(1, vision), side, side);
    world.insertResource(sky(agents));
    world.insertResource(new Vision(vision));
    for (int i = 0; i < agents; i++) {
      Place place = new Place(rng.nextDouble(0, side), rng.nextDouble(0, side));
      world.spawn(place, Heading.of(rng.nextDouble(0, 360)), new Course(0, 0));
    }
    world.sortBySpace(Place.class);
    return app;
  }

  /** The length of the mean heading: near 0 in disorder, and 1 when all fly one way. */
  @Override
  public double[] measure(World world) {
    Query<Bird> birds = world.rows(Bird.class);
    double x = birds.meanParallel(bird -> bird.heading().x()).orElse(0);
    double y = birds.meanParallel(bird -> bird.heading().y()).orElse(0);
    return new double[] {Math.sqrt(x * x + y * y)};
  }

  @Override
  public List<String> measures() {
    return List.of("alignment");
  }

  @Override
  public String name() {
    return "flocking";
  }

  @Override
  public int usualSize() {
    return 300;
  }

  @Override
  public Parameter parameter() {
    return new Parameter("vision", 5, 50, List.of(1.0, 2.0, 3.0, 5.0, 8.0));
  }
}
