# Kotlin, with no processor.
cp -R "$here/kotlin/." .
JAVA_HOME=$jdk17 maven -Dweft.version="$version" -Dkotlin.compiler.daemon=false kotlin:compile dependency:copy-dependencies
for jdk in "$jdk17" "$jdk25"; do
  prints 'kotlin ok' "$jdk/bin/java" -cp 'target/classes:target/dependency/*' MainKt
done
