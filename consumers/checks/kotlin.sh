# Kotlin, built by Gradle: with no processor, with KSP, and with KSP on a Java library and beside Java.
cp -R "$here/kotlin/." .
mkdir -p library/src/main/java/sim mixed/src/main/kotlin/sim
cp -R "$simulation/sim/parts" library/src/main/java/sim
cp -R game/src/main/kotlin/sim/rules mixed/src/main/kotlin/sim
run_gradle collect

# The first state is that of the simulation in Java.
strict_javac "$jdk17" -cp "$(weft core):$tools/jspecify.jar" -d java "$simulation"/sim/*/*.java
simulates "$jdk17/bin/java" -cp "java:$(weft core)" sim.rules.Main
for jdk in "$jdk17" "$jdk25"; do
  prints 'kotlin ok' "$jdk/bin/java" -cp 'plain/build/jars/*' MainKt
    prints 'Position\(x=10.0, y=20.0\)' "$jdk/bin/java" -cp 'game/build/jars/*' first.MotionKt
  simulates "$jdk/bin/java" -cp 'game/build/jars/*' sim.rules.MainKt
  simulates "$jdk/bin/java" -cp 'mixed/build/jars/*' sim.rules.MainKt
  prints 'mixed ok' "$jdk/bin/java" -cp 'mixed/build/jars/*' mixed.WindKt
done

# A Java component may hold a Kotlin record that has a private property.
echo '@dev.weft.Component record Clockwork(Gear gear, Velocity velocity) {}' >Clockwork.java
silent "$jdk17/bin/javac" -cp 'plain/build/jars/*' -processorpath "$(weft processor)" -d java Clockwork.java

# After R8 and D8, as for Android.
"$jdk17/bin/jar" --extract --file "$(weft core)" META-INF/proguard
echo '-keep class sim.rules.MainKt { public static void main(java.lang.String[]); }' >main.pro
android R8 --classfile --pg-conf META-INF/proguard/weft-core.pro --pg-conf main.pro --output shrunk.jar game/build/jars/*
android D8 --min-api 26 --classfile --output desugared.jar shrunk.jar
simulates "$jdk17/bin/java" -cp desugared.jar sim.rules.MainKt

# A later build sees a change to one file, and reports a misuse on that file's line.
echo '@dev.weft.EcsSystem fun idle(dt: Float) {}' >>game/src/main/kotlin/sim/rules/Motion.kt
refuses "Motion.kt:$(wc -l <game/src/main/kotlin/sim/rules/Motion.kt): [not-a-component]" run_gradle game:classes
sed -i '$ s/dt: Float/p: sim.parts.PositionMut/; $ s/{}/{ p.y++ }/' game/src/main/kotlin/sim/rules/Motion.kt
run_gradle game:collect
simulates "$jdk17/bin/java" -cp 'game/build/jars/*' sim.rules.MainKt
