package dev.weft.benchmarks.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The versions draw different random numbers, so they agree only as two seeds would. Flocking draws
 * none after its start, and agrees closely.
 */
class ModelEntriesTest {
  @ParameterizedTest
  @CsvSource({"0, 3, 10", "1, 10, 4", "1, 60, 8", "2, 15, 0.0001"})
  void everyVersionMeasuresWhatTheExampleDoes(int model, int steps, double percent) {
    ModelEntries.Versions versions = ModelEntries.MODELS.get(model);
    double[] expected = measure(versions.weft(), steps);
    assertThat(expected).isNotEqualTo(measure(versions.weft(), 1));
    for (ModelEntries.Version other : List.of(versions.raw(), versions.mason())) {
      double[] actual = measure(other, steps);
      for (int i = 0; i < expected.length; i++) {
        assertThat(actual[i]).isCloseTo(expected[i], withinPercentage(percent));
      }
    }
  }

  private static double[] measure(ModelEntries.Version version, int steps) {
    Simulation simulation = version.create(30_000, 1);
    for (int step = 0; step < steps; step++) {
      simulation.step();
    }
    return simulation.measure();
  }
}
