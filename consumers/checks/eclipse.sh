# Eclipse's compiler, from sources and against components in a jar. It ignores -processorpath, and
# takes each App that a fluent call returns for a leaked resource.
ecj() {
  local out=$1
  shift
  mkdir -p "$out" "$out-generated"
  silent "$jdk25/bin/java" -XX:TieredStopAtLevel=1 -jar "$tools/ecj.jar" -17 -failOnWarning -warn:-resource \
    -d "$out" -s "$out-generated" "$@"
}
libraries=$(weft core):$(weft processor):$tools/jspecify.jar
ecj all -cp "$libraries" "$simulation/sim"
simulates "$jdk17/bin/java" -cp "$(weft core):all" sim.rules.Main

"$jdk17/bin/jar" --create --file parts.jar -C all sim/parts
ecj rules -cp "$libraries:parts.jar" "$simulation/sim/rules"
simulates "$jdk17/bin/java" -cp "$(weft core):parts.jar:rules" sim.rules.Main
