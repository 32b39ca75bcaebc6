# The starter, copied out of the clone, built as its README says, and played to the end.
cp -R "$work/weft/starter/." .
JAVA_HOME=$jdk17 maven package | tee build.log
if grep WARNING build.log; then fail "the starter builds with warnings"; fi
grep -q 'Tests run: 1, Failures: 0' build.log
for jdk in "$jdk17" "$jdk25"; do
  prints '\.{12}.*Score: 8.You win!' "$jdk/bin/java" -jar target/game.jar <<<$'dd\nssdd\nddddw'
done
