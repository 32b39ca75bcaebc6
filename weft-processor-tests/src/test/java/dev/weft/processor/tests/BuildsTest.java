package dev.weft.processor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every build with javac here runs under {@code -Xlint:all -Werror}. */
class BuildsTest {
  private static final String GAME =
      """
      class Game {
        enum Team { RED }
        record Point(float x, Team team) {}
        @Component record Body(Point at, @Nullable Entity target, List<String> tags) {}
        @Component record Hp(int n) { Hp(long n) { this((int) n); } }
        @Component record Level(int n) { Level { Objects.checkIndex(n, 9); } }
        @Component record Full(int n) { Full(int n) { this.n = Objects.checkIndex(n, 9); } }
        @Row @Without(Level.class) interface Unit { HpMut hp(); @Nullable Body body(); Entity entity(); }
        @EcsSystem static Hp heal(Hp hp, @Nullable BodyRef body) { return new Hp(hp.n() + 1); }
        @EcsSystem static void twice(Query<Unit> units) { for (Unit u : units) u.hp().n(u.hp().n() * 2); }
        @EcsSystem(parallel = true) static void up(LevelMut level) { level.set(new Level(level.n() + 1)); }
        @EcsObserver(On.ADD) static void born(Entity e, Level l, Commands c) { c.insert(e, new Hp(l.n())); }
      }
      """;
  private static final String PLAY =
      """
      App app = new App().add(GameSystems.born())
          .add(Phase.FIXED, Systems.chain(GameSystems.heal(), GameSystems.twice(), GameSystems.up()));
      Entity a = app.world().spawn(new Game.Hp(1)), b = app.world().spawn(new Game.Level(5));
      app.step(1);
      return List.of(HpRef.of(app.world(), a).n(), HpRef.of(app.world(), b).n(), LevelRef.of(app.world(), b).n(),
          java.util.stream.Stream.of(LevelMut.class, FullMut.class).flatMap(c -> Arrays.stream(c.getMethods()))
              .filter(m -> m.getName().equals("n")).count());
      """;
  private static final String HP_IN_A = "public class A { @Component public record Hp(int n) {} }";
  private static final String HP_IN_B = "class B { @Component record Hp(long n) {} }";
  private static final String PLAYED = "[4, 6, 6, 2]";

  @TempDir Path folder;

  private Project project(String name, Project... libraries) throws Exception {
    return new Project(folder.resolve(name), libraries);
  }

  private static String main(String body) {
    return "public class Main implements java.util.concurrent.Callable<Object> { public Object call() {"
        + body
        + "} }";
  }

  @Test
  void nestedAndPackagePrivateTypesGetPlainNames() throws Exception {
    assertThat(project("a").file("p.Game", GAME).file("p.Main", main(PLAY)).build().run("p.Main"))
        .isEqualTo(PLAYED);
  }

  @Test
  void theUnnamedPackageWorks() throws Exception {
    assertThat(project("a").file("Game", GAME).file("Main", main(PLAY)).build().run("Main"))
        .isEqualTo(PLAYED);
  }

  @Test
  void eclipsesCompilerBuildsTheSameProgram() throws Exception {
    Project project = project("a").file("p.Game", GAME).file("p.Main", main(PLAY));
    assertThat(project.eclipse()).isEmpty();
    assertThat(project.run("p.Main")).isEqualTo(PLAYED);
  }

  @Test
  void eclipsesCompilerReportsMisuseToo() throws Exception {
    Project project =
        project("a").file("p.Game", "class Game { @EcsSystem static void s(int x) {} }");
    assertThat(project.eclipse()).startsWith("failed").contains("[not-a-component]");
  }

  @Test
  void aRebuildOverEarlierOutputKeepsTheNamesAndSeesTheChange() throws Exception {
    Project project = project("a").file("p.Game", GAME).file("p.Main", main(PLAY)).build();
    project
        .file(
            "p.Game",
            GAME.replace("hp.n() + 1", "hp.n() + 2").replace("@Nullable Body body", "Body body"))
        .rebuild();
    assertThat(project.run("p.Main")).isEqualTo("[3, 7, 6, 2]");
  }

  @Test
  void oneChangedFileCompilesAgainstTheClassesOfTheRest() throws Exception {
    Project project = project("a").file("p.Game", GAME).build();
    project.file(
        "p.More",
        "class More { @EcsSystem static void s(Query<Game.Unit> q) { q.forEach(u -> u.hp().n(7)); } }");
    project.file("p.Main", main(PLAY.replace("GameSystems.twice()", "MoreSystems.s()"))).build();
    assertThat(project.run("p.Main")).isEqualTo("[7, 6, 6, 2]");
  }

  @Test
  void aLibrarysComponentsAndOptionalRowMembersWorkInAnotherBuild() throws Exception {
    Project library =
        project("lib")
            .file("lib.Hp", "@Component public record Hp(int n) {}")
            .file("lib.Armour", "@Component public record Armour(int n) {}")
            .file(
                "lib.Unit", "@Row public interface Unit { HpMut hp(); @Nullable Armour armour(); }")
            .build();
    Project game =
        project("game", library)
            .file(
                "p.Game",
                """
                import lib.*;
                class Game {
                  @Row interface Named extends Unit { Entity entity(); }
                  @EcsSystem static Hp value(Hp hp) { return new Hp(hp.n() + 1); }
                  @EcsSystem static void rows(@Without(Armour.class) Query<Unit> units, Query<Named> named) {
                    units.forEach(u -> u.hp().n(u.hp().n() * 10 + named.count()));
                  }
                }""")
            .file(
                "p.Main",
                main(
                    """
                App app = new App().add(Phase.FIXED, Systems.chain(GameSystems.value(), GameSystems.rows()));
                Entity e = app.world().spawn(new lib.Hp(1));
                app.step(1);
                return app.world().get(e, lib.Hp.class);"""))
            .build();
    assertThat(game.run("p.Main")).isEqualTo("Hp[n=21]");
  }

  @Test
  void aLibraryThatSkippedTheProcessorIsNamed() throws Exception {
    Project library =
        project("lib")
            .file("lib.Hp", "@Component public record Hp(int n) {}")
            .buildWithoutTheProcessor();
    Project game =
        project("game", library)
            .file("p.Game", "class Game { @EcsSystem static void s(lib.Hp hp) {} }");
    assertThat(game.javac()).contains("[processor-not-run] lib.Hp");
  }

  @Test
  void namesThatWouldCollideTakeTheirOuterClass() throws Exception {
    String nested =
        "{ @Component record Hp(int n) {} static class Rules { @EcsSystem static void s(Hp hp) {} } }";
    project("a")
        .file("p.A", "class A " + nested)
        .file("p.B", "class B " + nested)
        .file("p.C", "class C { @Component record Own() {} @Component record Top() {} }")
        .file("p.OwnRef", "class OwnRef {}")
        .file("p.Top", "@Component record Top(int n) {}")
        .file(
            "p.Use",
            """
            class Use { A_HpRef a; B_HpMut b; C_OwnRef own; C_TopRef c; int n(TopRef top) { return top.n(); }
              Object systems = List.of(A_RulesSystems.s(), B_RulesSystems.s()); }""")
        .build();
  }

  @Test
  void aNewNamesakeOfAViewInUseFailsAnIncrementalBuildAsItDoesACleanOne() throws Exception {
    String user = "class Use { Object view = p.HpRef.class; }";
    assertThat(
            project("clean").file("p.A", HP_IN_A).file("q.Use", user).file("p.B", HP_IN_B).javac())
        .startsWith("failed");
    Project project = project("a").file("p.A", HP_IN_A).file("q.Use", user).build();
    assertThat(project.file("p.B", HP_IN_B).javac())
        .contains(
            "[name-taken] p.B.Hp shares its name with p.A.Hp, whose HpRef therefore becomes A_HpRef");
  }

  @Test
  void aNewNamesakeOfAnUnusedViewPassesAnIncrementalBuild() throws Exception {
    project("a")
        .file("p.A", HP_IN_A)
        .file("p.Use", "class Use { HpReference other; } class HpReference {}")
        .build()
        .file("p.B", HP_IN_B)
        .build();
  }

  @Test
  void aNewTopLevelNamesakeDoesNotOverwriteTheViewsOfAKeptComponent() throws Exception {
    Project project = project("a").file("p.A", HP_IN_A).build();
    assertThat(project.file("p.Hp", "@Component record Hp() {}").javac())
        .contains("[name-taken] p.Hp shares its name with p.A.Hp");
  }

  @Test
  void aNewNamesakeOfSystemsInUseFailsAnIncrementalBuild() throws Exception {
    String rules = "{ static class Rules { @EcsSystem static void s() {} } }";
    Project project =
        project("a")
            .file("p.A", "class A " + rules)
            .file("p.Use", "class Use { Object s = RulesSystems.s(); }")
            .build();
    assertThat(project.file("p.B", "class B " + rules).javac())
        .contains("whose RulesSystems therefore becomes A_RulesSystems");
  }

  @Test
  void aNamesakeInAnotherBuildKeepsItsPlainNames() throws Exception {
    Project main =
        project("main").file("p.A", HP_IN_A).file("p.Use", "class Use { HpRef hp; }").build();
    project("tests", main)
        .file("p.B", HP_IN_B)
        .file("p.Both", "class Both { HpRef a; B_HpRef b; }")
        .build();
  }

  @ParameterizedTest
  @ValueSource(strings = {"text(null)", "owner(null)", "ownerLong(0)"})
  void aSetterRefusesNullForAFieldWithLomboksNonNull(String call) throws Exception {
    Project project =
        project(
                "a",
                project("lombok")
                    .file(
                        "lombok.NonNull",
                        "import java.lang.annotation.*; @Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER, ElementType.TYPE_USE}) public @interface NonNull {}")
                    .buildWithoutTheProcessor())
            .file(
                "p.Tag",
                "@Component record Tag(@lombok.NonNull String text, @lombok.NonNull Entity owner, String note) {}")
            .file(
                "p.Main",
                main(
                    """
                    World world = new World();
                    Entity owner = world.spawn();
                    TagMut tag = TagMut.of(world, world.spawn(new Tag("old", owner, "")));
                    tag.text("new");
                    tag.note(null);
                    try { tag.#; } catch (NullPointerException e) { return tag.get().equals(new Tag("new", owner, null)); }
                    return "null was stored";"""
                        .replace("#", call)));
    project.rebuild();
    assertThat(project.run("p.Main")).isEqualTo("true");
  }

  @Test
  void aViewRepeatsAFieldsNullableAnnotationWithItsValues() throws Exception {
    Project library =
        project("lib")
            .wholeFile(
                "q.Nullable",
                """
                package q;
                import java.lang.annotation.*;
                @Target(ElementType.TYPE_USE) public @interface Nullable {
                  String text(); char[] marks(); long count(); float share(); ElementType kind(); Class<?> type();
                }""")
            .buildWithoutTheProcessor();
    String values = "text = \"a\", marks = {'\\'', '\"'}, count = 9000000000L, share = 0.5f";
    project("a", library)
        .file(
            "p.Tag",
            "import java.lang.annotation.ElementType; @Component record Tag(@q.Nullable("
                + values
                + ", kind = ElementType.FIELD, type = int[].class) String name) {}")
        .rebuild();
    assertThat(folder.resolve("a/generated/p/TagRef.java"))
        .content()
        .contains(
            "@Nullable(" + values + ", kind = ElementType.FIELD, type = int[].class) String name(");
  }

  @Test
  void eclipsesCompilerReportsATypoInAField() throws Exception {
    Project project =
        project("a")
            .file("p.Game", "class Game { @Component record P(flaot x) {} void f(PRef p) {} }");
    assertThat(project.eclipse())
        .startsWith("failed")
        .contains("flaot")
        .doesNotContain("PRef cannot be resolved");
  }

  @Test
  void aBuildPassesOnceATypoInAFieldIsCorrected() throws Exception {
    String game =
        "class Game { @Component record P(flaot x) {} float f(PRef p) { return p.x(); } }";
    Project project = project("a").file("p.Game", game);
    assertThat(project.javac()).startsWith("failed");
    project.file("p.Game", game.replace("flaot", "float")).rebuild();
  }

  @Test
  void generatedCodeKeepsEveryPartOfAGenericType() throws Exception {
    project("a")
        .file(
            "p.Game",
            """
            class Game {
              static class Outer<T> { class Inner<U> {} class Plain {} }
              @Component record Holder(Outer<String>.Inner<int[]> inner, Outer<Long>.Plain plain,
                  Map<? extends Number, ? super List<?>[]> bounds) {}
              @EcsSystem static void s(HolderMut h, Res<Outer<String>.Inner<int[]>> r) {
                h.inner(r.get());
                Outer<Long>.Plain plain = h.plain();
                Map<? extends Number, ? super List<?>[]> bounds = h.bounds();
              }
            }""")
        .build();
  }

  @Test
  void aClassWithAGeneratedNameIsReported() throws Exception {
    Project project =
        project("a").file("p.Hp", "@Component record Hp() {}").file("p.HpRef", "class HpRef {}");
    assertThat(project.javac()).contains("[name-taken] Weft writes HpRef");
  }

  @Test
  void usersTypesMayShareNamesWithTheRuntimes() throws Exception {
    sharingNames("a", "p.").build();
    sharingNames("b", "").build();
    assertThat(sharingNames("c", "p.").eclipse()).isEmpty();
    assertThat(sharingNames("d", "").eclipse()).isEmpty();
  }

  private Project sharingNames(String folder, String prefix) throws Exception {
    Project project = project(folder);
    StringBuilder game = new StringBuilder("class Game {");
    for (String name :
        "Block Of Loop Despawn Overwrite Subscription Triggered View Views Cursor Column Terms Layout Generated Walk"
            .split(" ", -1)) {
      project.file(prefix + name, "@Component record " + name + "(int n) {}");
      game.append(
          """
          @Row interface #Holder { # value(); #Mut view(); Mut<#> any(); }
          @EcsSystem static # s#(# value, #Ref view, Lookup<#> all) { return value; }
          @EcsSystem static void q#(Query<#Holder> q) {}
          @EcsObserver(On.ADD) static void o#(# value) {}
          """
              .replace("#", name));
    }
    return project.file(prefix + "Game", game + "}");
  }

  @Test
  void typesThatAnotherProcessorWritesLaterAreWaitedFor() throws Exception {
    project("a")
        .file(
            "p.Game",
            """
            class Game {
              @Component record Holder(Late late) {}
              @Row @With(Late.class) interface R { HolderRef holder(); }
              @EcsSystem static void s(Query<R> q, Res<List<Late>> lates) {}
              Object use = GameSystems.s();
            }""")
        .build(new LateWriter());
  }

  private static final class LateWriter extends AbstractProcessor {
    private boolean written;

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!written) {
        written = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("p.Late").openWriter()) {
          out.write("package p; record Late(int n) {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
