# After D8 and after R8, for API level 26, programs give the hashes and the saves of the plain build.
# Their class files run on a JVM. Real dex is built too, and not run.
cp "$here/android/pom.xml" .
ours=("$(weft core)" "$(weft save)" "$(weft net)" "$(weft gdx)")
others=$tools/gdx.jar:$tools/jackson-core.jar
plain=$(IFS=: && echo "${ours[*]}"):$others
strict_javac "$jdk17" -cp "$plain:$tools/jspecify.jar" -d classes "$simulation"/sim/*/*.java "$here"/android/*.java
"$jdk17/bin/jar" --create --file program.jar -C classes .
"$jdk17/bin/java" -cp "program.jar:$plain" game.Game >expected
simulates "$jdk17/bin/java" -cp "program.jar:$plain" sim.rules.Main

echo '-keep class sim.rules.Main, game.Game, game.Undescribed { public static void main(java.lang.String[]); }' >mains.pro
"$jdk17/bin/jar" --extract --file "$(weft core)" META-INF/proguard
rules=(--pg-conf META-INF/proguard/weft-core.pro --pg-conf mains.pro)

android D8 --min-api 26 --classfile --output d8.jar program.jar "${ours[@]}"
# R8 desugars only when it writes dex. For class files it shrinks, and D8 does the rest.
android R8 --classfile "${rules[@]}" --output r8.shrunk.jar program.jar "${ours[@]}"
android D8 --min-api 26 --classfile --output shrunk.jar r8.shrunk.jar
for jar in d8.jar shrunk.jar; do
  [[ $("$jdk17/bin/javap" -cp $jar dev.weft.Name) != *java.lang.Record* ]] || fail "$jar still has records"
  simulates "$jdk17/bin/java" -cp "$jar:$others" sim.rules.Main
  for checked in -da -ea; do
    "$jdk17/bin/java" $checked -cp "$jar:$others" game.Game | cmp - expected
  done
  refuses '[not-described]' "$jdk17/bin/java" -cp "$jar:$others" game.Undescribed
done

mkdir dex && android R8 --min-api 26 --release "${rules[@]}" --output dex program.jar "${ours[@]}"
[[ -s dex/classes.dex ]] || fail "R8 wrote no dex"

# What is left after desugaring calls only what level 26 has.
mkdir -p target/classes && (cd target/classes && "$jdk17/bin/jar" --extract --file ../../d8.jar)
rm target/classes/dev/weft/{internal/frame/FlightEvents*,internal/value/DeclaredMembers,save/internal/binary/TableCrc32c}.class
maven animal-sniffer:check
