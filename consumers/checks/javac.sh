# Plain javac on both JDKs, and what a user sees when the processor did not run.
libraries=$(weft core):$tools/jspecify.jar
for jdk in "$jdk17" "$jdk25"; do
  out=$(mktemp -d -p .)
  strict_javac "$jdk" -cp "$libraries" -d "$out" "$simulation"/sim/*/*.java
  simulates "$jdk/bin/java" -cp "$(weft core):$out" sim.rules.Main
done

# The core and the processor are enough, with no JSpecify.
strict_javac "$jdk25" -cp "$(weft core)" -d bare "$here/Unprocessed.java"
prints 'Position\[x=1.0\]' "$jdk25/bin/java" -cp "$(weft core):bare" Unprocessed

# Since JDK 23, a processor that is only on the class path is not run.
silent "$jdk25/bin/javac" -cp "$(weft core):$(weft processor)" -d unprocessed "$here/Unprocessed.java"
refuses processor-not-run "$jdk25/bin/java" -cp "$(weft core):unprocessed" Unprocessed

# The class of a compact source file has no name that generated code could use.
echo '@dev.weft.Component record Hp(int n) {} void main() {}' >Compact.java
refuses '[not-accessible]' "$jdk25/bin/javac" -cp "$(weft core)" -processorpath "$(weft processor)" -d compact Compact.java
