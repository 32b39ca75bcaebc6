package dev.weft.space;

import dev.weft.Entity;
import dev.weft.Neighbours;
import dev.weft.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers a space's questions by looking at every entity. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record BruteForce(Map<Entity, double[]> points, double[] wrap) {
  /** Takes the present place of every entity that has a type. */
  static <P> BruteForce of(World world, Class<P> type, Function<P, double[]> place, double[] wrap) {
    Map<Entity, double[]> points = new HashMap<>();
    world.query(type).forEach((entity, value) -> points.put(entity, place.apply(value)));
    return new BruteForce(points, wrap);
  }

  /** What a visit gives, to compare with the answers here. */
  static List<Entity> entitiesOf(Neighbours visit) {
    List<Entity> all = new ArrayList<>();
    while (visit.next()) {
      all.add(visit.entity());
    }
    return all;
  }

  double way(double from, double to, int axis) {
    if (wrap.length == 0) {
      return to - from;
    }
    double way = reduce(to, axis) - reduce(from, axis);
    return Math.abs(way) > wrap[axis] / 2 ? way - Math.signum(way) * wrap[axis] : way;
  }

  private double reduce(double value, int axis) {
    return (value % wrap[axis] + wrap[axis]) % wrap[axis];
  }

  double squared(double[] from, Entity entity) {
    double sum = 0;
    for (int axis = 0; axis < from.length; axis++) {
      sum += Math.pow(way(from[axis], points.get(entity)[axis], axis), 2);
    }
    return sum;
  }

  private Stream<Entity> somewhere() {
    return points.keySet().stream()
        .filter(entity -> Arrays.stream(points.get(entity)).allMatch(Double::isFinite))
        .sorted();
  }

  List<Entity> within(double[] centre, double radius) {
    return somewhere().filter(entity -> squared(centre, entity) <= radius * radius).toList();
  }

  List<Entity> nearest(double[] centre, int count) {
    return somewhere()
        .sorted(Comparator.comparingDouble(entity -> squared(centre, entity)))
        .limit(count)
        .toList();
  }

  List<Entity> inBox(double[] min, double[] max) {
    return somewhere()
        .filter(
            entity ->
                IntStream.range(0, min.length)
                    .allMatch(
                        axis -> isBetween(points.get(entity)[axis], min[axis], max[axis], axis)))
        .toList();
  }

  private boolean isBetween(double value, double min, double max, int axis) {
    return wrap.length == 0
        ? value >= min && value <= max
        : reduce(reduce(value, axis) - min, axis) <= max - min;
  }

  List<List<Entity>> pairs(double distance) {
    return somewhere()
        .flatMap(
            one ->
                within(points.get(one), distance).stream()
                    .filter(other -> other.compareTo(one) > 0)
                    .map(other -> List.of(one, other)))
        .toList();
  }
}
