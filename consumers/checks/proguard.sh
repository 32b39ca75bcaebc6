# ProGuard shrinks, optimises and obfuscates two programs, and every Weft module, with the shipped rules.
"$jdk17/bin/jar" --extract --file "$(weft core)" META-INF/proguard
ours=$(weft core):$(weft save):$(weft net):$(weft inspector):$(weft gdx)
others=$tools/gdx.jar$(printf ':%s' "$tools"/jackson-*.jar)
strict_javac "$jdk17" -cp "$ours:$others:$tools/jspecify.jar" -d classes \
  "$simulation"/sim/*/*.java "$here"/maven/src/main/java/extras/*.java

options=(-injars classes)
for jar in ${ours//:/ }; do options+=(-injars "$jar(!module-info.class,!META-INF/**)"); done
for jar in ${others//:/ }; do options+=(-libraryjars "$jar(!module-info.class,!META-INF/**)"); done
for module in java.base jdk.httpserver; do
  options+=(-libraryjars "$jdk17/jmods/$module.jmod(!**.jar;!module-info.class)")
done
"$jdk17/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$tools/*" proguard.ProGuard "${options[@]}" \
  -outjars small.jar -include META-INF/proguard/weft-core.pro \
  -keep 'class sim.rules.Main, extras.Main { public static void main(java.lang.String[]); }'

"$jdk17/bin/jar" --list --file small.jar >entries
grep -q sim/rules/Main.class entries
if grep -q dev/weft/World.class entries; then fail "the core was not obfuscated"; fi
simulates "$jdk17/bin/java" -cp small.jar sim.rules.Main
prints 'extras ok' "$jdk17/bin/java" -Duser.home="$PWD" -cp "small.jar:$others" extras.Main
