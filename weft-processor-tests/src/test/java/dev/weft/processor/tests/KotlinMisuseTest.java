package dev.weft.processor.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class KotlinMisuseTest {
  private static final String SHARED =
      """
      @Component data class Hp(val n: Int)
      @Component data object Tag
      @Row interface Writes { val hp: HpMut }
      @Row interface Reads { val hp: Hp }
      """;

  private static final String ONLY_IN_KOTLIN =
      """
      lost-write     | @Component data class P(var ^x: Int)
      lost-write     | @Component data class P(val x: Int) { val ^seen = mutableListOf<Int>() }
      lost-write     | @Component data class P(val x: Int) { val ^twice by lazy { 2 * x } }
      lost-write     | open class Base { var n = 0 } @Component data class ^P(val x: Int) : Base()
      not-accessible | @Component data class P(private val ^x: Int)
      not-accessible | @Component data class ^P private constructor(val x: Int)
      not-accessible | @Component data class P(val ^x: UInt)
      not-accessible | @Component data class P(val `^hit points`: Int)
      not-accessible | private object O { @EcsSystem fun ^s() {} }
      not-accessible | @EcsSystem @JvmSynthetic fun ^s() {}
      bad-signature  | @EcsSystem suspend fun ^s() {}
      bad-signature  | @EcsSystem fun HpMut.^s() {}
      bad-signature  | @EcsSystem fun ^s(vararg all: Hp) {}
      bad-signature  | @JvmInline value class V(val n: Int); @EcsSystem fun ^s(v: V) {}
      bad-signature  | @EcsSystem fun `^heal all`() {}
      bad-signature  | @EcsSystem fun ^default() {}
      bad-signature  | @get:EcsSystem val ^s get() = Hp(1)
      bad-signature  | @EcsSystem fun s(^r: Res<out Hp>) {}
      bad-signature  | val log = StringBuilder(); @EcsSystem fun ^s(time: Time) = log.append("t")
      bad-signature  | val seen = HashMap<Entity, Hp>(); @EcsSystem fun ^s(e: Entity, hp: Hp) = seen.put(e, hp)
      bad-signature  | @EcsSystem fun ^s(commands: Commands) = commands.spawn()
      bad-signature  | @EcsSystem fun ^s(hp: HpMut) = hp.n++
      bad-signature  | @EcsSystem fun ^s(hp: Hp): UInt = 1u
      bad-signature  | @EcsSystem fun s(tag: Tag, ^hp: Hp = Hp(1)) {}
      lost-write     | @Component object Boss { var ^hp = 10 }
      lost-write     | @Component data class ^P(val n: Int) : Runnable by Thread()
      no-default     | class Mana(val n: Int, val most: Int = 9); @Component @Requires(Mana::class) object ^P
      no-default     | class Title(val text: String); @Component @Requires(Title::class) object ^P
      misplaced-annotation | @Component data class P(@kotlin.jvm.Transient val ^cache: String)
      bad-row        | @Row interface R { var ^hp: Hp }
      bad-row        | @Row sealed interface ^R { val hp: Hp }
      generic-type   | class C<T> { @EcsSystem fun ^s() {} }
      duplicate-system | @EcsSystem fun s() {} object Game { @EcsSystem fun ^s(hp: Hp) {} }
      name-taken     | class PColumn; @Component data class ^P(val x: Int)
      name-taken     | object GameSystems { } @EcsSystem fun ^s() {}
      """;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> isOneErrorOnTheUsersOwnElement() throws IOException {
    List<MisuseCase> cases = new ArrayList<>(MisuseCase.all());
    ONLY_IN_KOTLIN
        .lines()
        .map(line -> line.split(" *\\| ", 2))
        .forEach(two -> cases.add(new MisuseCase(two[0], "", two[1])));
    Ksp ksp = new Ksp(folder);
    for (int i = 0; i < cases.size(); i++) {
      ksp.file("p" + i, SHARED + cases.get(i).kotlin().replace("^", ""));
    }
    List<Ksp.Report> all = ksp.run();

    return IntStream.range(0, cases.size())
        .mapToObj(
            i -> dynamicTest(cases.get(i).kotlin(), () -> check(cases.get(i), in("p" + i, all))));
  }

  private static void check(MisuseCase misuse, List<Ksp.Report> reports) {
    assertThat(reports).as(misuse.kotlin()).hasSize(1);
    Ksp.Report report = reports.get(0);
    assertThat(report.text()).as(misuse.kotlin()).startsWith("[" + misuse.code() + "] ");
    assertThat(report.line()).as(misuse.kotlin()).isEqualTo(SHARED.lines().count() + 2);
    assertThat(misuse.kotlin()).containsPattern("\\^" + report.name() + "\\b");
  }

  @Test
  void aTypoIsReportedOnceAndNotForEachUse() throws IOException {
    List<Ksp.Report> reports =
        new Ksp(folder)
            .file(
                "p",
                """
        @Component data class P(val x: Flaot)
        @Row interface R { val p: PMut }
        @EcsSystem fun s(p: PMut, q: Query<R>) {}
        """)
            .run();

    assertThat(reports)
        .map(Ksp.Report::text)
        .singleElement()
        .asString()
        .startsWith("[unresolved-type] The type Flaot of P cannot be found.");
  }

  @Test
  void everyFaultyFunctionIsReportedInOneBuild() throws IOException {
    List<Ksp.Report> reports =
        new Ksp(folder)
            .file(
                "p",
                """
        @EcsSystem fun a(hp: HppMut) {}
        @EcsSystem @With(Tga::class) fun b(e: Entity) {}
        @EcsSystem fun c(dt: Float) {}
        """)
            .run();

    assertThat(reports)
        .map(report -> report.text().split(" ", 2)[0] + report.line())
        .containsExactly("[unresolved-type]2", "[unresolved-type]3", "[not-a-component]4");
  }

  @Test
  void onlyAClassWithAnInitBlockOfItsOwnLosesItsSetters() throws IOException {
    Ksp ksp =
        new Ksp(folder)
            .file(
                "p",
                """
        /** Not init { */ @Component data class Plain1(val text: String = "init { \\" ${'$'}")
        @Component data class Checked1(val n: Int) : Comparable<Int> by n.and(1) {
          fun quote() = '"' /* a /* nested */ } comment */
          init
          { require(n > 0) }
        }
        @Component data class Plain2(val n: Int) { companion object { init { } } fun init() { } }
        class Outer { @Component data class Plain3(val n: Int); init { } }
                @Component data class Checked3(val n: Int) {
          override fun toString() = "${if (n > 1) "${n} items" else "(none)"} ${listOf(n).map { "$it" }}"
          init { }
        }
        abstract class Positive(n: Int) { init { require(n > 0) } }
        @Component data class Checked4(val n: Int) : Positive(n)
        @EcsSystem fun unwritten(plain: Plain2? = null): Nothing = TODO()
        @Component
        data class Checked2(val act: () -> Unit = { }, val path: String = "//") { init { } }
        """);

    assertThat(ksp.run()).isEmpty();
    for (String name :
        List.of("Plain1", "Plain2", "Plain3", "Checked1", "Checked2", "Checked3", "Checked4")) {
      assertThat(Files.readString(ksp.generated("p", name + "Mut.java")).contains("setters = true"))
          .as(name)
          .isEqualTo(name.startsWith("Plain"));
    }
  }

  @Test
  void nestedNamesakesGetLongNames() throws IOException {
    Ksp ksp =
        new Ksp(folder)
            .file(
                "p",
                """
        object A { @Component data class Hp(val n: Int); @Component data class Mana(val n: Int) }
        object B { @Component data class Hp(val n: Int) }
        @EcsSystem fun s(a: A_HpMut, b: B_HpRef, mana: ManaRef) {}
        """);

    assertThat(ksp.run()).isEmpty();
    assertThat(ksp.generated("p", "HpMut.java")).doesNotExist();
  }

  private static List<Ksp.Report> in(String packageName, List<Ksp.Report> all) {
    return all.stream().filter(report -> report.packageName().equals(packageName)).toList();
  }
}
