package sweep;

import dev.weft.examples.models.Run;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Sweeps a model as a Spark job. The arguments are MODEL SIZE STEPS SEEDS PARQUET_FOLDER. */
public final class SparkSweep {
  private static final String COLUMNS =
      "parameter DOUBLE, seed BIGINT, hash STRING, measures ARRAY<DOUBLE>, process BIGINT";

  private SparkSweep() {}

  public static void main(String[] args) {
    Run first = new Run(args[0], Integer.parseInt(args[1]), 0, 1, Integer.parseInt(args[2]));
    List<Run> runs = first.sweep(Integer.parseInt(args[3]));
    SparkSession spark = SparkSession.builder().appName("Weft sweep").getOrCreate();
    try {
      JavaRDD<Row> rows =
          JavaSparkContext.fromSparkContext(spark.sparkContext())
              .parallelize(runs, runs.size())
              .map(SparkSweep::execute);
      spark.createDataFrame(rows, StructType.fromDDL(COLUMNS)).write().parquet(args[4]);
      System.out.println("driver," + ProcessHandle.current().pid());
      for (Row row : spark.read().parquet(args[4]).drop("measures").collectAsList()) {
        System.out.println("run," + row.mkString(","));
      }
    } finally {
      spark.stop();
    }
  }

  private static Row execute(Run run) {
    Run.Outcome outcome = run.execute();
    return RowFactory.create(
        run.parameter(),
        run.seed(),
        outcome.hash(),
        outcome.measures().toArray(),
        ProcessHandle.current().pid());
  }
}
