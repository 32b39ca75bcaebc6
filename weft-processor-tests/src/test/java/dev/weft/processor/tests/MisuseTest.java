package dev.weft.processor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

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
    return Project.compile("demo.Game", source);
  }

  @ParameterizedTest
  @MethodSource("dev.weft.processor.tests.MisuseCase#all")
  void isOneErrorOnTheUsersOwnElement(MisuseCase misuse) {
    String marked = misuse.java();
    Compilation compilation = compile(marked.replace("^", ""));
    assertThat(compilation.errors()).hasSize(1);
    var error = compilation.errors().get(0);
    assertThat(error.getMessage(Locale.ROOT)).startsWith("[" + misuse.code() + "] ");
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
