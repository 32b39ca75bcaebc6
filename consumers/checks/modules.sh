# The module path: a module that opens its packages, one that does not, and the other Weft modules.
compile() {
  strict_javac "$1" --module-path "$(weft core):$tools/jspecify.jar" -d "$2" \
    "$here/modules/$2/module-info.java" "$simulation"/sim/*/*.java
}
compile "$jdk17" opened
for jdk in "$jdk17" "$jdk25"; do
  simulates "$jdk/bin/java" --module-path "$(weft core):opened" --module sim/sim.rules.Main
done
# As in an image that jlink made: no Flight Recorder.
simulates "$jdk17/bin/java" --limit-modules sim --module-path "$(weft core):opened" --module sim/sim.rules.Main

compile "$jdk25" closed
for text in package-not-open "to dev.weft;"; do
  refuses "$text" "$jdk25/bin/java" --module-path "$(weft core):closed" --module sim/sim.rules.Main
done

path=$(weft core):$(weft save):$(weft net):$(weft inspector):$(weft gdx)$(printf ':%s' "$tools"/jackson-*.jar "$tools/gdx.jar")
# libGDX, and so its adapter, is an automatic module.
strict_javac "$jdk17" -Xlint:-requires-automatic --module-path "$path" -d extras \
  "$here/modules/extras/module-info.java" "$here"/maven/src/main/java/extras/*.java
for jdk in "$jdk17" "$jdk25"; do
  prints 'extras ok' "$jdk/bin/java" -Duser.home="$PWD" --module-path "$path:extras" --module extras/extras.Main
done
