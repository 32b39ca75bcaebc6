# What the checks share. Each also sees here, checkout, work, repository, tools, version, jdk17 and jdk25.

modules=(processor core save net inspector gdx)
kotlin_modules=(ksp kotlin)
simulation=$here/simulation

fail() {
  echo "consumers: $*" >&2
  exit 1
}

maven() {
  MAVEN_OPTS="${MAVEN_OPTS:--XX:TieredStopAtLevel=1 -XX:+UseSerialGC}" \
    mvn --batch-mode --no-transfer-progress -Dmaven.repo.local="$repository" "$@"
}

# The checks share a Gradle home, and so a daemon, which consumers/run stops.
run_gradle() {
  command -v gradle >/dev/null || fail "cannot find gradle. Install Gradle 9, and put it on the PATH."
  GRADLE_USER_HOME=$work/gradle-home JAVA_HOME=$jdk17 gradle -Dmaven.repo.local="$repository" \
    -Dorg.gradle.jvmargs='-Xmx2g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC' \
    -Pkotlin.compiler.execution.strategy=in-process -PweftVersion="$version" "$@"
}

# android TOOL ARGUMENT...: runs D8 or R8.
android() {
  [[ -f $work/r8/r8.jar ]] || { mkdir -p "$work/r8" && cp "$here/android/pom.xml" "$work/r8" && maven --file "$work/r8" dependency:copy; }
  "$jdk17/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$work/r8/r8.jar" "com.android.tools.r8.$1" \
    --lib "$jdk17" --classpath "$tools/gdx.jar" --classpath "$tools/jackson-core.jar" "${@:2}"
}

# weft MODULE [SUFFIX]: the path of an installed jar.
weft() {
  echo "$repository/dev/weft/weft-$1/$version/weft-$1-$version${2-}.jar"
}

# silent COMMAND...: must succeed and print nothing, not even a note.
silent() {
  local output
  output=$("$@" 2>&1) || fail "$* failed: $output"
  [[ -z $output ]] || fail "$* printed: $output"
}

# prints PATTERN COMMAND...: must succeed, and its whole output must match.
prints() {
  local pattern=$1
  shift
  output=$("$@" 2>&1) || fail "$* failed: $output"
  [[ $output =~ ^$pattern$ ]] || fail "$* printed: $output"
}

# refuses TEXT COMMAND...: must fail, and say TEXT.
refuses() {
  local text=$1 output
  shift
  if output=$("$@" 2>&1); then fail "$* succeeded, but should have said $text"; fi
  [[ $output == *"$text"* ]] || fail "$* should have said $text, but printed: $output"
}

# simulates COMMAND...: runs the simulation, which checks itself. Every build of it ends in one state.
simulates() {
  prints 'state [0-9a-f]+' "$@"
  # The first build's state is kept. A link appears whole, even while another check looks for it.
  ln -s "$output" "$work/state" 2>/dev/null || true
  [[ $output == "$(readlink "$work/state")" ]] || fail "$* ended in $output, but another build in $(readlink "$work/state")"
}

# strict_javac JDK ARGUMENT...: compiles with the processor and every warning. Generated sources
# stay apart from the classes, or a later javac may find them on its class path and compile them again.
strict_javac() {
  local jdk=$1
  shift
  silent "$jdk/bin/javac" -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror -processorpath "$(weft processor)" \
    -s "$(mktemp -d -p .)" "$@"
}
