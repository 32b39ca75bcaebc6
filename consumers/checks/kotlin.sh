# Kotlin, with no processor.
cp -R "$here/kotlin/." .
JAVA_HOME=$jdk17 maven -Dweft.version="$version" -Dkotlin.compiler.daemon=false kotlin:compile dependency:copy-dependencies
for jdk in "$jdk17" "$jdk25"; do
  prints 'kotlin ok' "$jdk/bin/java" -cp 'target/classes:target/dependency/*' MainKt
done

# A Java component may hold a Kotlin record that has a private property.
echo '@dev.weft.Component record Clockwork(Gear gear, Velocity velocity) {}' >Clockwork.java
silent "$jdk17/bin/javac" -cp 'target/classes:target/dependency/*' -processorpath "$(weft processor)" -d java Clockwork.java
