package dev.weft.benchmarks.models;

/** One contender's version of a model, with NetLogo's parameters. */
interface Simulation {
  void step();

  /** The measures that the example's model takes. */
  double[] measure();
}
