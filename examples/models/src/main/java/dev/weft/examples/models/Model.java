package dev.weft.examples.models;

import dev.weft.App;
import dev.weft.World;
import java.util.List;
import java.util.Optional;

/** An agent-based model that has one parameter to sweep. */
public interface Model {
  /** The three models. */
  List<Model> ALL = List.of(new Schelling(), new WolfSheep(), new Flocking());

  /**
   * What a model's parameter is.
   *
   * @param name its heading in a CSV
   * @param usual its value in NetLogo's model
   * @param most the greatest value that makes sense; the least is 0
   * @param swept the values of a sweep
   */
  record Parameter(String name, double usual, double most, List<Double> swept) {}

  /** Finds a model by its name. */
  static Optional<Model> named(String name) {
    return ALL.stream().filter(model -> model.name().equals(name)).findFirst();
  }

  /** The name on the command line. */
  String name();

  /** The number of agents in NetLogo's model. */
  int usualSize();

  /** The parameter. */
  Parameter parameter();

  /** Sets the model up. The land grows with the number of agents, so their density is the same. */
  App create(int agents, double parameter, long seed);

  /** The names of the measures. */
  List<String> measures();

  /** Takes the measures of a world that has run a step or more. */
  double[] measure(World world);
}
