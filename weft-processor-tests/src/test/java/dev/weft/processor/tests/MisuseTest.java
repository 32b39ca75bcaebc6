package dev.weft.processor.tests;

import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.weft.processor.WeftProcessor;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each case, {@code ^} stands before the name that the error must point at. */
class MisuseTest {
  private static final String SHARED =
      """
      @Component record Hp(int n) {}
      @Component record Tag() {}
      @Row interface Writes { HpMut hp(); }
      @Row interface Reads { Hp hp(); }
      """;

  private static final String USES_OF_P =
      """
      @Row interface R { PMut p(); }
      @EcsSystem static void view(PMut p) {}
      @EcsSystem static void value(P p) {}
      @EcsSystem static void rows(Query<R> q) {}
      void helper(PRef p) { GameSystems.view(); }
      """;

  private static Compilation compile(String code) {
    String source = "package demo; " + Project.IMPORTS + " class Game { " + SHARED + code + " }";
    return javac()
        .withProcessors(new WeftProcessor())
        .compile(JavaFileObjects.forSourceString("demo.Game", source));
  }

  @ParameterizedTest(name = "[{0}] {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          not-accessible       | @Component private record ^P(int x) {}
          not-accessible       | private enum E {A} @Component record ^P(E e) {}
          not-accessible       | @EcsSystem private static void ^s() {}
          not-accessible       | private record R() {} @EcsSystem static void s(Res<R> ^r) {}
          generic-type         | @Component record ^P<T>(T x) {}
          generic-type         | @Row interface ^R<T> { T value(); }
          generic-type         | @EcsSystem static <T> void ^s(Res<T> r) {}
          not-a-relationship   | @Component @Relationship record ^P(Entity a, Entity b) {}
          not-a-component      | @Component record ^P(Hp hp) implements Bundle {}
          not-a-component      | record B(Hp hp) implements Bundle {} @EcsSystem static void s(B ^b) {}
          not-a-component      | @EcsSystem static void s(Hp hp, float ^dt) {}
          not-a-component      | @EcsSystem static void s(Hp hp, Rng ^rng) {}
          not-a-component      | @EcsSystem static void s(Reads ^row) {}
          not-a-component      | @EcsSystem static int ^s(Hp hp) { return 1; }
          not-a-component      | @EcsSystem static Entity ^s(Entity e) { return e; }
          not-a-component      | @EcsSystem static HpMut ^s(HpMut hp) { return hp; }
          not-a-component      | @EcsSystem @With(HpRef.class) static void ^s(Entity e) {}
          not-a-component      | @Row interface R { Time ^time(); }
          bad-row              | @Row static class ^R {}
          bad-row              | @Row interface R { Hp ^hp(int i); }
          bad-row              | @Row interface R { void ^hp(); }
          not-a-row            | @EcsSystem static void s(Query<Hp> ^q) {}
          not-a-row            | @EcsSystem static void s(Entered<Hp> ^entered) {}
          not-a-row            | @EcsObserver(value = EcsObserver.On.EXIT, row = Hp.class) static void ^o() {}
          bad-row              | @Row @Changed(Hp.class) interface R {} @EcsSystem static void s(Exited<R> ^exited) {}
          bad-observer         | @EcsObserver(EcsObserver.On.ENTER) static void ^o(Entity e) {}
          bad-observer         | @EcsObserver(value = EcsObserver.On.ADD, row = Reads.class) static void ^o(Hp hp) {}
          bad-observer         | @EcsObserver(EcsObserver.On.ADD) static void o(Hp hp, LinksMut<Tag> ^links) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Hp hp, LinksMut<Tag> ^links) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Hp hp, Entered<Reads> ^entered) {}
          never-matches        | @EcsSystem @AnyChanged(Tag.class) @Without(Tag.class) static void ^s(Hp hp) {}
          resource-type-clash  | @EcsSystem static void s(Res<java.util.List<String>> a, ResMut<java.util.List<Hp>> ^b) {}
          bad-signature        | @EcsSystem static void s(Res<?> ^r) {}
          bad-signature        | @EcsSystem static void s(Mut ^raw) {}
          bad-signature        | @EcsSystem static void s(Hp hp, World ^world) {}
          bad-signature        | @EcsSystem static void s(@Via(ChildOf.class) HpMut ^parent) {}
          bad-signature        | @EcsSystem static void s(@Via(ChildOf.class) Entity ^parent) {}
          bad-signature        | @EcsSystem static void s(Local<Hp> ^last) {}
          bad-signature        | @EcsSystem static void s(Index<Integer> ^index) {}
          bad-signature        | @EcsSystem static void s(Trigger<Hp> ^trigger) {}
          bad-signature        | @EcsSystem static Hp s(@Nullable Hp ^hp) { return hp; }
          unknown-field        | @EcsSystem static void s(@Index.By(type = Hp.class, field = "m") Index<Integer> ^i) {}
          unknown-field        | @EcsSystem static void s(@Index.By(type = Hp.class, field = "n") Index<Long> ^i) {}
          bad-signature        | @EcsSystem static void s(@Changed(Hp.class) Space<Hp> ^space) {}
          duplicate-system     | @EcsSystem static void s() {} @EcsSystem static void ^s(Hp hp) {}
          misplaced-annotation | @EcsSystem static void s(@Changed(Hp.class) Hp ^hp) {}
          misplaced-annotation | @EcsSystem @Via(ChildOf.class) static void ^s(Hp hp) {}
          misplaced-annotation | @Row interface R { @With(Tag.class) Hp ^hp(); }
          never-matches        | @EcsSystem @Without(Hp.class) static void ^s(HpRef hp) {}
          never-matches        | @EcsSystem static void s(@Without(Hp.class) Query<Reads> ^q) {}
          never-matches        | @Row @With(Tag.class) @Without(Tag.class) interface ^R {}
          not-per-entity       | @EcsSystem @With(Tag.class) static void ^s(Query<Reads> q) {}
          not-per-entity       | @EcsSystem(parallel = true) static void ^s(Time time) {}
          lost-write           | @EcsSystem static Hp s(HpMut ^hp) { return hp.get(); }
          lost-write           | @EcsSystem static Hp s(Mut<Hp> ^hp) { return hp.get(); }
          lost-write           | @EcsSystem static Hp s(Hp hp, LookupMut<Hp> ^all) { return hp; }
          lost-write           | @EcsSystem static Hp s(Hp hp, Query<Writes> ^all) { return hp; }
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Hp hp, ResMut<Tag> ^r) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Hp hp, Local<Integer> ^n) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Hp hp, EventReader<Tag> ^r) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Hp hp, ReadWorld ^w) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Tag t, LookupMut<Hp> ^l) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(Tag t, Query<Writes> ^q) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(HpMut hp, Lookup<Hp> ^l) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static void s(HpMut hp, Query<Reads> ^q) {}
          unsafe-in-split      | @EcsSystem(parallel = true) static Hp s(@Via(ChildOf.class) Hp ^p) { return p; }
          unsafe-in-split      | @EcsSystem(parallel = true, parentFirst = true) static void ^s(Hp hp) {}
          bad-observer         | @EcsObserver(On.ADD) static void ^o(Entity e) {}
          bad-observer         | @EcsObserver(On.ADD) static Hp ^o(Hp hp) { return hp; }
          bad-observer         | @EcsObserver(On.ADD) static void o(HpMut ^hp) {}
          bad-observer         | @EcsObserver(On.REMOVE) static void o(Hp hp, World ^world) {}
          bad-observer         | @EcsObserver(On.REMOVE) static void o(Hp hp, LookupMut<Hp> ^all) {}
          bad-observer         | @EcsObserver(On.OVERWRITE) static void ^o(Hp hp, Tag tag) {}
          bad-observer         | @EcsObserver(On.DESPAWN) static void ^o(Hp hp) {}
          bad-observer         | @EcsObserver(On.TRIGGER) static void ^o(Hp hp, Entity e) {}
          """)
  void isOneErrorOnTheUsersOwnElement(String code, String marked) {
    Compilation compilation = compile(marked.replace("^", ""));
    assertThat(compilation.errors()).hasSize(1);
    var error = compilation.errors().get(0);
    assertThat(error.getMessage(Locale.ROOT)).startsWith("[" + code + "] ");
    assertThat(error.getLineNumber()).isEqualTo(SHARED.lines().count() + 1);
    // javac points at a type's first keyword, and at the name of anything else.
    int name = marked.indexOf('^');
    String between = marked.substring((int) error.getColumnNumber() - 1, name);
    assertThat(between).matches("((private |static )?(record|interface|class) )?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @EcsSystem @With(Tag.class) static Hp s(Hp hp, @Without(Tag.class) Query<Writes> q) { return hp; }
          @EcsSystem static Hp s(Hp hp, Lookup<Hp> all, Query<Reads> q, Commands commands) { return hp; }
          @EcsSystem(parallel = true) static void s(TagMut t, Query<Reads> q, @Nullable Res<Hp> r, Time time) {}
          @EcsSystem @Without(Hp.class) static void s(@Via(ChildOf.class) Hp parent) {}
          @EcsSystem static void s(Tag cursor, Hp at, HpMut to, Entity rows, Time params, Query<Reads> entities) {}
          @EcsSystem static Hp s(Hp result, Tag resultColumn, Res<List<String>> failure) throws Exception { return result; }
          @Row interface R { Hp row(); HpMut cursor(); Tag entity(); Mut<int[]> action(); Entity at(); }
          @Component static class Mutable {} @EcsSystem static void s(Mut<Mutable> m, List<String> names) {}
          """)
  void itsNeighboursAreAccepted(String code) {
    assertThat(compile(code).errors()).isEmpty();
  }

  @Test
  void aMistypedParameterIsReportedRatherThanTheMissingSystemsClass() {
    Compilation compilation =
        compile("@EcsSystem static void s(HppMut hp) {} Object use = GameSystems.s();");
    assertThat(messages(compilation))
        .anyMatch(message -> message.startsWith("[unresolved-type] The type HppMut of hp"))
        .noneMatch(message -> message.contains("GameSystems"));
  }

  @Test
  void everyFaultyMethodIsReportedInOneBuild() {
    Compilation compilation =
        compile("@EcsSystem static void a(int x) {} @EcsSystem static void b(Res<?> r) {}");
    assertThat(messages(compilation))
        .map(m -> m.substring(0, m.indexOf(' ')))
        .containsExactly("[not-a-component]", "[bad-signature]");
  }

  @Test
  void aReadOnlyViewAndACheckedRecordHaveNoSetter() {
    assertThat(messages(compile("void f(HpRef hp) { hp.n(1); }")))
        .singleElement()
        .asString()
        .contains("method n");
    assertThat(
            messages(
                compile(
                    "@Component record Own(int n) { Own {} } void f(OwnMut o) { o.n(1); OwnMut.nArray(null); }")))
        .hasSize(2);
  }

  @Test
  void aFloatParameterIsToldToTakeTime() {
    assertThat(messages(compile("@EcsSystem static void s(Hp hp, float dt) {}")))
        .singleElement()
        .asString()
        .contains("take Time and call dt()");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          record P(int n) { P {} }                  | UseSetBecausePHasItsOwnConstructor
          record P(@Indexed(unique = true) int n) {} | UseSetBecausePHasAUniqueIndex
          @Relationship record P(Entity e, int n) {} | UseSetBecausePIsARelationship
          """)
  void theErrorForAMissingSetterNamesItsCause(String record, String cause) {
    assertThat(messages(compile("@Component " + record + " void f(PMut p) { p.n(1); }")))
        .singleElement()
        .asString()
        .contains(cause);
  }

  @Test
  void aGetterWithoutASetterIsStillAnExactMethodReference() {
    assertThat(
            compile(
                    "@Component record P(String s) { P {} } Object order = Comparator.comparing(PMut::s).reversed();")
                .errors())
        .isEmpty();
  }

  @Test
  void aTypoInAFieldIsNotRepeatedForEachUseOfTheComponent() {
    assertThat(messages(compile("@Component record P(flaot x) {}" + USES_OF_P)))
        .hasSize(2)
        .allMatch(message -> message.contains("flaot"));
  }

  @Test
  void aRefusedComponentIsNotRepeatedForEachUse() {
    assertThat(messages(compile("@Component @Relationship record P(int x) {}" + USES_OF_P)))
        .singleElement()
        .asString()
        .startsWith("[not-a-relationship]");
  }

  @Test
  void aTypoInARowIsNotBlamedOnAMissingProcessor() {
    assertThat(
            messages(
                compile("@Row interface R { Hpp hp(); } @EcsSystem static void s(Query<R> q) {}")))
        .isNotEmpty()
        .allMatch(message -> message.contains("Hpp"));
  }

  private static List<String> messages(Compilation compilation) {
    return compilation.errors().stream().map(error -> error.getMessage(Locale.ROOT)).toList();
  }
}
