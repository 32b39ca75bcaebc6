package dev.weft.examples.models;

/**
 * A square whose opposite edges are joined.
 *
 * @param side its side
 */
public record Torus(int side) {
  /** The square that holds so many agents as densely as NetLogo's model holds its own. */
  public static Torus scaled(int agents, int usualAgents, int usualSide) {
    return new Torus(
        Math.max(3, (int) Math.round(usualSide * Math.sqrt((double) agents / usualAgents))));
  }

  /** Brings back a coordinate that is less than a side outside. */
  public double wrap(double value) {
    double raised = value < 0 ? value + side : value;
    return raised >= side ? raised - side : raised;
  }
}
