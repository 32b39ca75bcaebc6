# ProGuard shrinks, optimises and obfuscates programs with the rules in the jars, and no others.
"$jdk17/bin/jar" --extract --file "$(weft core)" META-INF/proguard

# shrink MAIN OUT ARGUMENT...
shrink() {
  local main=$1 out=$2
  shift 2
  "$jdk17/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$tools/*" proguard.ProGuard "$@" \
    -injars "$(weft core)(!module-info.class,!META-INF/**)" -outjars "$out" \
    -libraryjars "$jdk17/jmods/java.base.jmod(!**.jar;!module-info.class)" \
    -keep "class $main { public static void main(java.lang.String[]); }"
}

strict_javac "$jdk17" -cp "$(weft core):$tools/jspecify.jar" -d classes "$simulation"/sim/*/*.java
shrink sim.rules.Main small.jar -injars classes -include META-INF/proguard/weft-core.pro
"$jdk17/bin/jar" --list --file small.jar >entries
grep -q sim/rules/Main.class entries
if grep -q dev/weft/World.class entries; then fail "the core was not obfuscated"; fi
simulates "$jdk17/bin/java" -cp small.jar sim.rules.Main
