package dev.weft.examples.models;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;

/** Runs a model once or as a sweep, shows the progress, and writes a CSV and a plot. */
record Study(Path folder, int threads, PrintWriter out) {
  /** Writes the measures of every step. */
  void single(Run run) throws IOException {
    Model model = run.definition();
    List<List<Double>> rows = new ArrayList<>();
    Run.Outcome outcome =
        run.execute(
            threads,
            app -> {
              rows.add(run.measure(app));
              if (isTenth(rows.size(), run.steps())) {
                out.printf(
                    Locale.ROOT,
                    "%s: step %,d of %,d%s%n",
                    run.model(),
                    rows.size(),
                    run.steps(),
                    describe(model, rows.get(rows.size() - 1)));
              }
            });
    out.println(run.model() + ": state hash " + outcome.hash());
    List<Integer> steps = IntStream.rangeClosed(1, rows.size()).boxed().toList();
    List<String> csv = new ArrayList<>(List.of(line("step", model.measures())));
    steps.forEach(step -> csv.add(line(step, rows.get(step - 1))));
    write(run.model(), csv, plot(model, "step", steps, rows, XYSeriesRenderStyle.Line));
  }

  /** Writes the last measures of every run. Each run has one thread, and a world of its own. */
  void sweep(List<Run> runs) throws IOException, InterruptedException, ExecutionException {
    Model model = runs.get(0).definition();
    List<Run.Outcome> outcomes = new ArrayList<>();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Run.Outcome> outcome :
          runs.stream().map(run -> pool.submit(() -> run.execute())).toList()) {
        outcomes.add(outcome.get());
        if (isTenth(outcomes.size(), runs.size())) {
          out.printf(
              Locale.ROOT, "%s: run %,d of %,d%n", model.name(), outcomes.size(), runs.size());
        }
      }
    } finally {
      pool.shutdownNow();
    }
    String parameter = model.parameter().name();
    List<String> csv = new ArrayList<>(List.of(line(parameter + ",seed,hash", model.measures())));
    for (Run.Outcome outcome : outcomes) {
      csv.add(
          line(
              outcome.run().parameter() + "," + outcome.run().seed() + "," + outcome.hash(),
              outcome.measures()));
    }
    List<Double> values = runs.stream().map(Run::parameter).toList();
    List<List<Double>> rows = outcomes.stream().map(Run.Outcome::measures).toList();
    write(
        model.name() + "-sweep",
        csv,
        plot(model, parameter, values, rows, XYSeriesRenderStyle.Scatter));
  }

  private static boolean isTenth(int done, int all) {
    return done == all || done % ((all + 9) / 10) == 0;
  }

  private static String describe(Model model, List<Double> row) {
    return IntStream.range(0, row.size())
        .mapToObj(i -> ", " + model.measures().get(i) + " " + text(row.get(i)))
        .collect(Collectors.joining());
  }

  private static String line(Object first, List<?> rest) {
    return first + rest.stream().map(value -> "," + text(value)).collect(Collectors.joining());
  }

  private static String text(Object value) {
    return value instanceof Double number
        ? new BigDecimal(number)
            .setScale(4, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString()
        : value.toString();
  }

  private static byte[] plot(
      Model model,
      String across,
      List<? extends Number> xs,
      List<List<Double>> rows,
      XYSeriesRenderStyle style)
      throws IOException {
    XYChart chart =
        new XYChartBuilder().width(900).height(500).title(model.name()).xAxisTitle(across).build();
    chart
        .getStyler()
        .setDefaultSeriesRenderStyle(style)
        .setMarkerSize(style == XYSeriesRenderStyle.Line ? 0 : 8);
    for (int i = 0; i < model.measures().size(); i++) {
      int column = i;
      chart.addSeries(
          model.measures().get(i), xs, rows.stream().map(row -> row.get(column)).toList());
    }
    return BitmapEncoder.getBitmapBytes(chart, BitmapEncoder.BitmapFormat.PNG);
  }

  private void write(String name, List<String> csv, byte[] plot) throws IOException {
    Path table = Files.writeString(folder.resolve(name + ".csv"), String.join("\n", csv) + "\n");
    out.println("wrote " + table + " and " + Files.write(folder.resolve(name + ".png"), plot));
  }
}
