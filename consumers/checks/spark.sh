# A sweep as a Spark job, on two executor processes on loopback, has the hashes of the local sweep.
(cd "$work/weft" && maven install -Dquick -Dmaven.test.skip -Dmaven.install.skip=false --projects examples,examples/models)
"$jdk25/bin/java" -jar "$work/weft/examples/models/target/models.jar" wolf-sheep --sweep --size 600 --steps 100 --seeds 4 --out local

# Spark starts its executors from an installation, which is a folder of its jars.
cp -R "$here/spark/." .
maven -Dweft.version="$version" compile dependency:copy-dependencies -DincludeScope=provided -DoutputDirectory=spark/jars
rm -r "$repository"/dev/weft/{models,weft-examples} # The check of the jars expects only libraries.
touch spark/RELEASE
"$jdk17/bin/jar" --create --file sweep.jar -C target/classes .

JAVA_HOME=$jdk17 SPARK_HOME=$PWD/spark SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost \
  "$jdk17/bin/java" -XX:TieredStopAtLevel=1 --add-opens=java.base/{java.nio,sun.nio.ch}=ALL-UNNAMED \
  -cp 'spark/jars/*' org.apache.spark.deploy.SparkSubmit \
  --master 'local-cluster[2,1,1024]' --conf spark.ui.enabled=false \
  --conf spark.scheduler.minRegisteredResourcesRatio=1 --conf spark.scheduler.maxRegisteredResourcesWaitingTime=120s \
  --conf spark.cores.max=2 --conf spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1 \
  --jars "$(weft core),$work/weft/examples/models/target/models.jar" \
  --class sweep.SparkSweep sweep.jar wolf-sheep 600 100 4 parquet >printed

diff <(tail -n +2 local/wolf-sheep-sweep.csv | cut -d, -f1-3 | sort) <(grep '^run,' printed | cut -d, -f2-4 | sort) ||
  fail "Spark's hashes are not those of the local sweep."
processes=$(grep -E '^(run|driver),' printed | sed 's/.*,//' | sort -u | wc -l)
((processes == 3)) || fail "a driver and two executors should have run, but $processes processes did."
