# Maven on the class path, with the BOM and every module. JDK 25 finds no processor unless told to.
cp -R "$here/maven/." .
cp -R "$simulation/sim" src/main/java
JAVA_HOME=$jdk25 maven -Dweft.version="$version" compile dependency:copy-dependencies -DincludeScope=runtime
for jdk in "$jdk17" "$jdk25"; do
  simulates "$jdk/bin/java" -cp 'target/classes:target/dependency/*' sim.rules.Main
  prints 'extras ok' "$jdk/bin/java" -Duser.home="$PWD" -cp 'target/classes:target/dependency/*' extras.Main
done
