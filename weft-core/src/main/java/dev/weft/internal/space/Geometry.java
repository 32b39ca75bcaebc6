package dev.weft.internal.space;

import dev.weft.Spatial;
import dev.weft.internal.spi.Unmodifiable;
import java.util.Arrays;
import java.util.List;

/**
 * What {@link Spatial} declares.
 *
 * @param size empty, or the extent of each axis
 */
public record Geometry(double cell, List<Double> size, boolean wraps) {
  public Geometry(double cell, double[] size, boolean wraps) {
    this(cell, Arrays.stream(size).boxed().collect(Unmodifiable.list()), wraps);
  }

  /** Three axes, of which a flat space does not use the last. */
  Axis[] axes(Coordinates<?> coordinates) {
    int dimensions = coordinates.dimensions();
    if (!isLength(cell) || !size.stream().allMatch(Geometry::isLength)) {
      throw coordinates.refusal(
          "has a cell or a size that is not a usual positive number",
          "Give finite numbers above 0.");
    }
    if (size.size() != dimensions && (wraps || !size.isEmpty())) {
      throw coordinates.refusal(
          "has " + dimensions + " coordinates, and a size for " + size.size(),
          "Give a size for each axis. Only a space that does not wrap can do without.");
    }
    if (coordinates.areWhole()
        && !size.stream().allMatch(side -> side % 1 == 0 && side <= Integer.MAX_VALUE)) {
      throw coordinates.refusal(
          "is a grid of whole numbers, but its size is " + size, "Give a size that is an int.");
    }
    Axis[] axes = new Axis[3];
    Arrays.setAll(
        axes,
        a ->
            new Axis(
                cell,
                a < size.size() ? size.get(a) : 0,
                wraps && a < dimensions,
                coordinates.areWhole()));
    return axes;
  }

  // The bounds keep the arithmetic on cells clear of overflow.
  private static boolean isLength(double value) {
    return value >= 1e-100 && value <= 1e100;
  }
}
