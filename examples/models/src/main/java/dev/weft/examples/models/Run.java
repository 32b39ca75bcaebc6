package dev.weft.examples.models;

import dev.weft.App;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One run of a model. It is a plain value, so a sweep can send it to any thread or machine.
 *
 * @param model the model's name
 * @param size the number of agents at the start
 * @param parameter the value of the model's parameter
 * @param seed the seed
 * @param steps how many steps to run
 */
public record Run(String model, int size, double parameter, long seed, int steps)
    implements Serializable {
  /**
   * How a run ended.
   *
   * @param run the run
   * @param measures the model's measures after the last step
   * @param hash the state hash, in hexadecimal
   */
  public record Outcome(Run run, List<Double> measures, String hash) {}

  /** The runs of a sweep: each of the model's swept values with so many seeds, from this run's. */
  public List<Run> sweep(int seeds) {
    return definition().parameter().swept().stream()
        .flatMap(
            value ->
                IntStream.range(0, seeds)
                    .mapToObj(i -> new Run(model, size, value, seed + i, steps)))
        .toList();
  }

  Model definition() {
    return Model.named(model)
        .orElseThrow(() -> new IllegalArgumentException("There is no model named " + model + "."));
  }

  /** Runs it on the calling thread. */
  public Outcome execute() {
    return execute(1, app -> {});
  }

  Outcome execute(int threads, Consumer<App> afterStep) {
    try (App app = definition().create(size, parameter, seed).threads(threads)) {
      for (int step = 0; step < steps; step++) {
        app.step(1);
        afterStep.accept(app);
      }
      return new Outcome(this, measure(app), "%016x".formatted(app.world().stateHash()));
    }
  }

  List<Double> measure(App app) {
    return Arrays.stream(definition().measure(app.world())).boxed().toList();
  }
}
