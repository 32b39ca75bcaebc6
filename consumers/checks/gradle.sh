# Gradle: after a change to one file, it recompiles that file and what depends on it, and no more.
cp -R "$here/gradle/." .
mkdir -p src/main/java && cp -R "$simulation/sim" src/main/java
classes=build/classes/java/main

compile() {
  run_gradle --offline --warning-mode=fail classes
}

build() {
  compile
  simulates "$jdk17/bin/java" -cp "$(weft core):$classes" sim.rules.Main
}

# recompiles FILE CLASS...: adds a member to FILE; exactly these top-level classes are written again.
recompiles() {
  local file=src/main/java/sim/$1 written
  shift
  sed -i '$ s/}$/static void added() {} }/' "$file"
  touch before
  build
  written=$(find "$classes" -name '*.class' ! -name '*$*' -newer before -exec basename {} .class \; | LC_ALL=C sort | xargs)
  [[ $written == "$*" ]] || fail "a change to $file recompiled $written, not $*"
}

build
recompiles rules/Harbour.java Harbour HarbourSystems Harbour_Census_Members Harbour_Launches_Members \
  Harbour_MooredColumn Main MooredMut MooredRef
recompiles parts/TowedBy.java Main TowedBy TowedByColumn TowedByMut TowedByRef

# Nested types that share a name rename each other's views. An incremental build must not miss that.
mkdir src/main/java/names
write_class() { echo "package names; class $1 { $2 }" >"src/main/java/names/$1.java"; }
hp='@dev.weft.Component record Hp(int n) {}'
write_class A "$hp"
write_class Use 'HpRef hp;'
compile
write_class B "$hp"
refuses '[name-taken]' compile

write_class Use ''
compile
write_class Use 'A_HpRef a; B_HpRef b;'
compile

rm src/main/java/names/B.java
write_class Use 'HpRef hp;'
compile
