# Components and a row with a @Nullable member in one jar; systems in another, built without JSpecify.
strict_javac "$jdk17" -cp "$(weft core):$tools/jspecify.jar" -d parts "$simulation"/sim/parts/*.java
"$jdk17/bin/jar" --create --file parts.jar -C parts .
for jdk in "$jdk17" "$jdk25"; do
  rm -rf rules
  strict_javac "$jdk" -cp "$(weft core):parts.jar" -d rules "$simulation"/sim/rules/*.java
  "$jdk/bin/jar" --create --file rules.jar -C rules .
  simulates "$jdk/bin/java" -cp "$(weft core):parts.jar:rules.jar" sim.rules.Main
done
